<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tiles" tilewidth="32" tileheight="32" tilecount="736" columns="16">
 <image source="tiles.png" width="512" height="1472"/>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="90"/>
   <frame tileid="401" duration="90"/>
   <frame tileid="402" duration="90"/>
   <frame tileid="403" duration="90"/>
   <frame tileid="404" duration="90"/>
   <frame tileid="405" duration="90"/>
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="450"/>
   <frame tileid="419" duration="450"/>
   <frame tileid="422" duration="450"/>
   <frame tileid="425" duration="450"/>
  </animation>
 </tile>
 <tile id="417">
  <animation>
   <frame tileid="417" duration="450"/>
   <frame tileid="420" duration="450"/>
   <frame tileid="423" duration="450"/>
   <frame tileid="426" duration="450"/>
  </animation>
 </tile>
 <tile id="418">
  <animation>
   <frame tileid="418" duration="450"/>
   <frame tileid="421" duration="450"/>
   <frame tileid="424" duration="450"/>
   <frame tileid="427" duration="450"/>
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="450"/>
   <frame tileid="435" duration="450"/>
   <frame tileid="438" duration="450"/>
   <frame tileid="441" duration="450"/>
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="450"/>
   <frame tileid="436" duration="450"/>
   <frame tileid="439" duration="450"/>
   <frame tileid="442" duration="450"/>
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="450"/>
   <frame tileid="437" duration="450"/>
   <frame tileid="440" duration="450"/>
   <frame tileid="443" duration="450"/>
  </animation>
 </tile>
 <tile id="451">
  <animation>
   <frame tileid="451" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="455" duration="130"/>
   <frame tileid="457" duration="130"/>
  </animation>
 </tile>
 <tile id="452">
  <animation>
   <frame tileid="452" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="456" duration="130"/>
   <frame tileid="458" duration="130"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="130"/>
   <frame tileid="469" duration="130"/>
   <frame tileid="471" duration="130"/>
   <frame tileid="473" duration="130"/>
  </animation>
 </tile>
 <tile id="468">
  <animation>
   <frame tileid="468" duration="130"/>
   <frame tileid="470" duration="130"/>
   <frame tileid="472" duration="130"/>
   <frame tileid="474" duration="130"/>
  </animation>
 </tile>
 <tile id="475">
  <animation>
   <frame tileid="475" duration="220"/>
   <frame tileid="476" duration="220"/>
   <frame tileid="477" duration="220"/>
   <frame tileid="478" duration="220"/>
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="130"/>
   <frame tileid="485" duration="130"/>
   <frame tileid="487" duration="130"/>
   <frame tileid="489" duration="130"/>
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="130"/>
   <frame tileid="486" duration="130"/>
   <frame tileid="488" duration="130"/>
   <frame tileid="490" duration="130"/>
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="240"/>
   <frame tileid="492" duration="240"/>
   <frame tileid="493" duration="240"/>
   <frame tileid="494" duration="240"/>
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="60"/>
   <frame tileid="498" duration="60"/>
   <frame tileid="500" duration="60"/>
   <frame tileid="502" duration="60"/>
   <frame tileid="504" duration="60"/>
   <frame tileid="506" duration="60"/>
   <frame tileid="508" duration="60"/>
   <frame tileid="510" duration="60"/>
  </animation>
 </tile>
 <tile id="497">
  <animation>
   <frame tileid="497" duration="60"/>
   <frame tileid="499" duration="60"/>
   <frame tileid="501" duration="60"/>
   <frame tileid="503" duration="60"/>
   <frame tileid="505" duration="60"/>
   <frame tileid="507" duration="60"/>
   <frame tileid="509" duration="60"/>
   <frame tileid="511" duration="60"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="60"/>
   <frame tileid="514" duration="60"/>
   <frame tileid="516" duration="60"/>
   <frame tileid="518" duration="60"/>
   <frame tileid="520" duration="60"/>
   <frame tileid="522" duration="60"/>
   <frame tileid="524" duration="60"/>
   <frame tileid="526" duration="60"/>
  </animation>
 </tile>
 <tile id="513">
  <animation>
   <frame tileid="513" duration="60"/>
   <frame tileid="515" duration="60"/>
   <frame tileid="517" duration="60"/>
   <frame tileid="519" duration="60"/>
   <frame tileid="521" duration="60"/>
   <frame tileid="523" duration="60"/>
   <frame tileid="525" duration="60"/>
   <frame tileid="527" duration="60"/>
  </animation>
 </tile>
 <tile id="528">
  <animation>
   <frame tileid="528" duration="120"/>
   <frame tileid="529" duration="120"/>
   <frame tileid="530" duration="120"/>
   <frame tileid="531" duration="120"/>
   <frame tileid="532" duration="120"/>
   <frame tileid="533" duration="120"/>
   <frame tileid="534" duration="120"/>
   <frame tileid="535" duration="120"/>
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="130"/>
   <frame tileid="537" duration="130"/>
   <frame tileid="538" duration="130"/>
   <frame tileid="539" duration="130"/>
   <frame tileid="540" duration="130"/>
   <frame tileid="541" duration="130"/>
   <frame tileid="542" duration="130"/>
   <frame tileid="543" duration="130"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="130"/>
   <frame tileid="545" duration="130"/>
   <frame tileid="546" duration="130"/>
   <frame tileid="547" duration="130"/>
   <frame tileid="548" duration="130"/>
   <frame tileid="549" duration="130"/>
   <frame tileid="550" duration="130"/>
   <frame tileid="551" duration="130"/>
  </animation>
 </tile>
 <tile id="552">
  <animation>
   <frame tileid="552" duration="260"/>
   <frame tileid="553" duration="260"/>
   <frame tileid="554" duration="260"/>
   <frame tileid="555" duration="260"/>
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="280"/>
   <frame tileid="557" duration="280"/>
   <frame tileid="558" duration="280"/>
   <frame tileid="559" duration="280"/>
  </animation>
 </tile>
 <tile id="564">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="565">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="566">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="567">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="568">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="569">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="570">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="571">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="572">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="573">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="574">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="575">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="576">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="hurts" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="20" width="32" height="12"/>
  </objectgroup>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="160"/>
   <frame tileid="705" duration="160"/>
   <frame tileid="706" duration="160"/>
   <frame tileid="707" duration="160"/>
   <frame tileid="708" duration="160"/>
   <frame tileid="709" duration="160"/>
   <frame tileid="710" duration="160"/>
   <frame tileid="711" duration="160"/>
  </animation>
 </tile>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="260"/>
   <frame tileid="721" duration="260"/>
   <frame tileid="722" duration="260"/>
   <frame tileid="723" duration="260"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="earth" type="mixed" tile="-1">
   <wangcolor name="earth" color="#62b147" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="15" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="25" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="27" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="33" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="35" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="36" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="37" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="38" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="39" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="40" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="43" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="44" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="45" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="46" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="47" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="48" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="rock" type="mixed" tile="-1">
   <wangcolor name="rock" color="#6b6283" tile="-1" probability="1"/>
   <wangtile tileid="71" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="73" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="74" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="76" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="78" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="79" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="80" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="81" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="82" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="83" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="84" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="86" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="88" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="99" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="100" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="101" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="102" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="103" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="104" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="105" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="106" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="107" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="108" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="109" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="111" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="112" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="113" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="114" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="115" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="116" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="117" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="119" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="120" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="121" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="122" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="128" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="130" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="131" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="132" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="133" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="134" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="136" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="138" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
