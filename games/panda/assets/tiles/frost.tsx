<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="frost" tilewidth="8" tileheight="8" tilecount="40" columns="8">
 <image source="frost.png" width="64" height="40"/>
</tileset>
