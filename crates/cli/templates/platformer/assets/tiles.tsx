<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <image source="tiles.png" width="128" height="128"/>
 <tile id="6">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="hurts" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="11" width="8" height="5"/>
  </objectgroup>
 </tile>
 <tile id="32" type="gem">
  <animation>
   <frame tileid="32" duration="120"/>
   <frame tileid="33" duration="120"/>
   <frame tileid="34" duration="120"/>
   <frame tileid="35" duration="120"/>
   <frame tileid="36" duration="120"/>
   <frame tileid="37" duration="120"/>
  </animation>
 </tile>
 <tile id="33" type="gem"/>
 <tile id="34" type="gem"/>
 <tile id="35" type="gem"/>
 <tile id="36" type="gem"/>
 <tile id="37" type="gem"/>
 <tile id="38" type="spring">
  <animation>
   <frame tileid="38" duration="280"/>
   <frame tileid="39" duration="280"/>
  </animation>
 </tile>
 <tile id="39" type="spring"/>
 <tile id="40">
  <properties>
   <property name="hurts" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="13" width="16" height="3"/>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="180"/>
   <frame tileid="41" duration="180"/>
   <frame tileid="42" duration="180"/>
   <frame tileid="43" duration="180"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="820"/>
   <frame tileid="45" duration="820"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="832"/>
   <frame tileid="47" duration="832"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="796"/>
   <frame tileid="49" duration="796"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="140"/>
   <frame tileid="51" duration="140"/>
   <frame tileid="52" duration="140"/>
   <frame tileid="53" duration="140"/>
   <frame tileid="54" duration="140"/>
   <frame tileid="55" duration="140"/>
  </animation>
 </tile>
</tileset>
