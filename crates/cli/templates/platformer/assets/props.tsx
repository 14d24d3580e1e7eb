<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="68" tilecount="5" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="56" height="68" source="props/oak.png"/>
 </tile>
 <tile id="1">
  <image width="48" height="58" source="props/maple.png"/>
 </tile>
 <tile id="2">
  <image width="34" height="60" source="props/pine.png"/>
 </tile>
 <tile id="3">
  <image width="32" height="16" source="props/bush.png"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="props/cottage.png"/>
 </tile>
</tileset>
