<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="68" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="48" height="56" source="props/oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="46" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="48" height="56" source="props/maple.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="46" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="48" height="56" source="props/cherry.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="46" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="48" height="56" source="props/pine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="46" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="32" height="22" source="props/bush.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="11" width="22" height="8"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="64" height="68" source="props/cottage.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="44" width="40" height="20"/>
  </objectgroup>
 </tile>
 <tile id="6" type="lamp">
  <image width="16" height="32" source="props/lamp.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="25" width="6" height="5"/>
  </objectgroup>
 </tile>
</tileset>
