<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sky" tilewidth="8" tileheight="8" tilecount="40" columns="8">
 <image source="sky.png" width="64" height="40"/>
</tileset>
