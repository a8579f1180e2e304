<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="common" tilewidth="8" tileheight="8" tilecount="24" columns="8">
 <image source="common.png" width="64" height="24"/>
</tileset>
