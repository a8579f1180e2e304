<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="world" tilewidth="8" tileheight="8" tilecount="99" columns="9">
 <image source="world.png" width="72" height="88"/>
</tileset>
