<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="bamboo" tilewidth="8" tileheight="8" tilecount="40" columns="8">
 <image source="bamboo.png" width="64" height="40"/>
</tileset>
