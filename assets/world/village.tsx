<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="village" tilewidth="32" tileheight="32" tilecount="720" columns="16">
 <image source="village.png" width="512" height="1440"/>
 <tile id="0">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="21" duration="280"/>
   <frame tileid="22" duration="280"/>
   <frame tileid="23" duration="280"/>
   <frame tileid="24" duration="280"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="25" duration="280"/>
   <frame tileid="26" duration="280"/>
   <frame tileid="27" duration="280"/>
   <frame tileid="28" duration="280"/>
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="32" duration="280"/>
   <frame tileid="33" duration="280"/>
   <frame tileid="34" duration="280"/>
   <frame tileid="35" duration="280"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="36" duration="280"/>
   <frame tileid="37" duration="280"/>
   <frame tileid="38" duration="280"/>
   <frame tileid="39" duration="280"/>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="40" duration="280"/>
   <frame tileid="41" duration="280"/>
   <frame tileid="42" duration="280"/>
   <frame tileid="43" duration="280"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="44" duration="280"/>
   <frame tileid="45" duration="280"/>
   <frame tileid="46" duration="280"/>
   <frame tileid="47" duration="280"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="48" duration="280"/>
   <frame tileid="49" duration="280"/>
   <frame tileid="50" duration="280"/>
   <frame tileid="51" duration="280"/>
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="52" duration="280"/>
   <frame tileid="53" duration="280"/>
   <frame tileid="54" duration="280"/>
   <frame tileid="55" duration="280"/>
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="56" duration="280"/>
   <frame tileid="57" duration="280"/>
   <frame tileid="58" duration="280"/>
   <frame tileid="59" duration="280"/>
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="60" duration="280"/>
   <frame tileid="61" duration="280"/>
   <frame tileid="62" duration="280"/>
   <frame tileid="63" duration="280"/>
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="64" duration="280"/>
   <frame tileid="65" duration="280"/>
   <frame tileid="66" duration="280"/>
   <frame tileid="67" duration="280"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="68" duration="280"/>
   <frame tileid="69" duration="280"/>
   <frame tileid="70" duration="280"/>
   <frame tileid="71" duration="280"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="72" duration="280"/>
   <frame tileid="73" duration="280"/>
   <frame tileid="74" duration="280"/>
   <frame tileid="75" duration="280"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="76" duration="280"/>
   <frame tileid="77" duration="280"/>
   <frame tileid="78" duration="280"/>
   <frame tileid="79" duration="280"/>
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="80" duration="280"/>
   <frame tileid="81" duration="280"/>
   <frame tileid="82" duration="280"/>
   <frame tileid="83" duration="280"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="84" duration="280"/>
   <frame tileid="85" duration="280"/>
   <frame tileid="86" duration="280"/>
   <frame tileid="87" duration="280"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="88" duration="280"/>
   <frame tileid="89" duration="280"/>
   <frame tileid="90" duration="280"/>
   <frame tileid="91" duration="280"/>
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="92" duration="280"/>
   <frame tileid="93" duration="280"/>
   <frame tileid="94" duration="280"/>
   <frame tileid="95" duration="280"/>
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="96" duration="280"/>
   <frame tileid="97" duration="280"/>
   <frame tileid="98" duration="280"/>
   <frame tileid="99" duration="280"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="100" duration="280"/>
   <frame tileid="101" duration="280"/>
   <frame tileid="102" duration="280"/>
   <frame tileid="103" duration="280"/>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="104" duration="280"/>
   <frame tileid="105" duration="280"/>
   <frame tileid="106" duration="280"/>
   <frame tileid="107" duration="280"/>
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="108" duration="280"/>
   <frame tileid="109" duration="280"/>
   <frame tileid="110" duration="280"/>
   <frame tileid="111" duration="280"/>
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="112" duration="280"/>
   <frame tileid="113" duration="280"/>
   <frame tileid="114" duration="280"/>
   <frame tileid="115" duration="280"/>
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="116" duration="280"/>
   <frame tileid="117" duration="280"/>
   <frame tileid="118" duration="280"/>
   <frame tileid="119" duration="280"/>
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="120" duration="280"/>
   <frame tileid="121" duration="280"/>
   <frame tileid="122" duration="280"/>
   <frame tileid="123" duration="280"/>
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="124" duration="280"/>
   <frame tileid="125" duration="280"/>
   <frame tileid="126" duration="280"/>
   <frame tileid="127" duration="280"/>
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="128" duration="280"/>
   <frame tileid="129" duration="280"/>
   <frame tileid="130" duration="280"/>
   <frame tileid="131" duration="280"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="132" duration="280"/>
   <frame tileid="133" duration="280"/>
   <frame tileid="134" duration="280"/>
   <frame tileid="135" duration="280"/>
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="136" duration="280"/>
   <frame tileid="137" duration="280"/>
   <frame tileid="138" duration="280"/>
   <frame tileid="139" duration="280"/>
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="140" duration="280"/>
   <frame tileid="141" duration="280"/>
   <frame tileid="142" duration="280"/>
   <frame tileid="143" duration="280"/>
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="144" duration="280"/>
   <frame tileid="145" duration="280"/>
   <frame tileid="146" duration="280"/>
   <frame tileid="147" duration="280"/>
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="148" duration="280"/>
   <frame tileid="149" duration="280"/>
   <frame tileid="150" duration="280"/>
   <frame tileid="151" duration="280"/>
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="152" duration="280"/>
   <frame tileid="153" duration="280"/>
   <frame tileid="154" duration="280"/>
   <frame tileid="155" duration="280"/>
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="156" duration="280"/>
   <frame tileid="157" duration="280"/>
   <frame tileid="158" duration="280"/>
   <frame tileid="159" duration="280"/>
  </animation>
 </tile>
 <tile id="157">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="160" duration="280"/>
   <frame tileid="161" duration="280"/>
   <frame tileid="162" duration="280"/>
   <frame tileid="163" duration="280"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="164" duration="280"/>
   <frame tileid="165" duration="280"/>
   <frame tileid="166" duration="280"/>
   <frame tileid="167" duration="280"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="168" duration="280"/>
   <frame tileid="169" duration="280"/>
   <frame tileid="170" duration="280"/>
   <frame tileid="171" duration="280"/>
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="172" duration="280"/>
   <frame tileid="173" duration="280"/>
   <frame tileid="174" duration="280"/>
   <frame tileid="175" duration="280"/>
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="280"/>
   <frame tileid="563" duration="280"/>
   <frame tileid="564" duration="280"/>
   <frame tileid="565" duration="280"/>
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="568" duration="120"/>
   <frame tileid="569" duration="120"/>
   <frame tileid="570" duration="120"/>
   <frame tileid="571" duration="120"/>
  </animation>
 </tile>
 <tile id="569">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="592" duration="120"/>
   <frame tileid="593" duration="120"/>
   <frame tileid="594" duration="120"/>
   <frame tileid="595" duration="120"/>
  </animation>
 </tile>
 <tile id="593">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="617" duration="120"/>
   <frame tileid="618" duration="120"/>
   <frame tileid="619" duration="120"/>
   <frame tileid="620" duration="120"/>
  </animation>
 </tile>
 <tile id="618">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="634" duration="120"/>
   <frame tileid="635" duration="120"/>
   <frame tileid="636" duration="120"/>
   <frame tileid="637" duration="120"/>
  </animation>
 </tile>
 <tile id="635">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="640">
  <animation>
   <frame tileid="640" duration="280"/>
   <frame tileid="641" duration="280"/>
   <frame tileid="642" duration="280"/>
   <frame tileid="643" duration="280"/>
  </animation>
 </tile>
 <tile id="644">
  <animation>
   <frame tileid="644" duration="280"/>
   <frame tileid="645" duration="280"/>
   <frame tileid="646" duration="280"/>
   <frame tileid="647" duration="280"/>
  </animation>
 </tile>
 <tile id="648">
  <animation>
   <frame tileid="648" duration="280"/>
   <frame tileid="649" duration="280"/>
   <frame tileid="650" duration="280"/>
   <frame tileid="651" duration="280"/>
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="652" duration="280"/>
   <frame tileid="653" duration="280"/>
   <frame tileid="654" duration="280"/>
   <frame tileid="655" duration="280"/>
  </animation>
 </tile>
 <tile id="653">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="656" duration="280"/>
   <frame tileid="657" duration="280"/>
   <frame tileid="658" duration="280"/>
   <frame tileid="659" duration="280"/>
  </animation>
 </tile>
 <tile id="657">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
  <animation>
   <frame tileid="660" duration="120"/>
   <frame tileid="661" duration="120"/>
   <frame tileid="662" duration="120"/>
   <frame tileid="663" duration="120"/>
  </animation>
 </tile>
 <tile id="661">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="cost" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="280"/>
   <frame tileid="665" duration="280"/>
   <frame tileid="666" duration="280"/>
   <frame tileid="667" duration="280"/>
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="668" duration="280"/>
   <frame tileid="669" duration="280"/>
   <frame tileid="670" duration="280"/>
   <frame tileid="671" duration="280"/>
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="280"/>
   <frame tileid="673" duration="280"/>
   <frame tileid="674" duration="280"/>
   <frame tileid="675" duration="280"/>
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="280"/>
   <frame tileid="677" duration="280"/>
   <frame tileid="678" duration="280"/>
   <frame tileid="679" duration="280"/>
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="280"/>
   <frame tileid="681" duration="280"/>
   <frame tileid="682" duration="280"/>
   <frame tileid="683" duration="280"/>
  </animation>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="280"/>
   <frame tileid="685" duration="280"/>
   <frame tileid="686" duration="280"/>
   <frame tileid="687" duration="280"/>
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="280"/>
   <frame tileid="689" duration="280"/>
   <frame tileid="690" duration="280"/>
   <frame tileid="691" duration="280"/>
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="692" duration="280"/>
   <frame tileid="693" duration="280"/>
   <frame tileid="694" duration="280"/>
   <frame tileid="695" duration="280"/>
  </animation>
 </tile>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="280"/>
   <frame tileid="697" duration="280"/>
   <frame tileid="698" duration="280"/>
   <frame tileid="699" duration="280"/>
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="700" duration="280"/>
   <frame tileid="701" duration="280"/>
   <frame tileid="702" duration="280"/>
   <frame tileid="703" duration="280"/>
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="280"/>
   <frame tileid="705" duration="280"/>
   <frame tileid="706" duration="280"/>
   <frame tileid="707" duration="280"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="grass" color="#62b147" tile="-1" probability="1"/>
   <wangcolor name="water" color="#4aa5e3" tile="-1" probability="1"/>
   <wangcolor name="deep water" color="#2f74c0" tile="-1" probability="1"/>
   <wangcolor name="rough" color="#35853f" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="31" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="44" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="52" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="60" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="76" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="80" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="84" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="92" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="96" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="100" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="104" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="108" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="112" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="116" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="120" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="124" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="128" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="132" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="136" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="140" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="144" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="148" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="152" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="156" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="160" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="164" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="168" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="172" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="176" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="177" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="179" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="180" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="181" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="183" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="184" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="185" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="186" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="187" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="188" wangid="0,4,0,4,0,4,0,4"/>
  </wangset>
  <wangset name="path" type="mixed" tile="-1">
   <wangcolor name="path" color="#e0b070" tile="-1" probability="1"/>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="210" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="213" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="214" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="215" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="218" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="219" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="220" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="221" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="222" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="223" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="224" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="229" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="230" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="paving" type="mixed" tile="-1">
   <wangcolor name="paving" color="#c9c6d6" tile="-1" probability="1"/>
   <wangtile tileid="240" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="241" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="242" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="243" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="245" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="246" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="247" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="248" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="249" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="250" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="251" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="253" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="254" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="255" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="256" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="257" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="258" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="259" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="260" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="261" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="262" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="263" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="264" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="265" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="266" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="267" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="268" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="269" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="270" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="271" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="272" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="273" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="274" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="275" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="276" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="277" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="278" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="279" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="280" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="281" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="282" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="283" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="284" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
