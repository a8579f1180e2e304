<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="24" tileheight="24" tilecount="19" columns="19">
 <image source="things.png" width="456" height="24"/>
</tileset>
