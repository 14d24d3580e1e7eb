//! Objects, templates and properties.

use lutin_core::map::{Properties, Shape, Value};
use lutin_core::{Color, Rect, Tile, vec2};

use crate::fixtures::*;

fn class<const N: usize>(name: &str, members: [(&str, Value); N]) -> Value {
    let mut properties = Properties::default();
    members.into_iter().for_each(|(name, value)| properties.set(name, value));
    Value::Class(name.into(), properties)
}

#[test]
fn every_shape_is_read() {
    let xml = r#"<objectgroup><object/><object><ellipse/></object><object><capsule/></object><object><point/></object>
        <object><polygon points="0,0 1e1,-2.5"/></object><object><text> a &lt;
b</text></object></objectgroup>"#;
    let json = r#""layers":[{"type":"objectgroup","objects":[{"ellipse":false},{"ellipse":true},{"capsule":true},
        {"point":true},{"polygon":[{"x":0,"y":0},{"x":10,"y":-2.5}]},{"text":{"text":" a <\nb"}}]}]"#;
    let polygon = Shape::Polygon(vec![vec2(0.0, 0.0), vec2(10.0, -2.5)]);
    let shapes = [
        Shape::Rectangle,
        Shape::Ellipse,
        Shape::Capsule,
        Shape::Point,
        polygon,
        Shape::Text(" a <\nb".into()),
    ];
    for text in [tmx("", xml), tmj(json)] {
        assert_eq!(load(&text).objects().into_iter().map(|object| object.shape).collect::<Vec<_>>(), shapes);
    }
}

#[test]
fn a_tile_has_collision_shapes_and_lends_its_size_class_and_properties() {
    let map = load(RICH_XML);
    let shape = &map.kind(Tile::new(2)).unwrap().shapes[0];
    assert_eq!((&shape.shape, shape.bounds()), (&Shape::Ellipse, Rect::new(0.5, 1.0, 1.0, 1.0)));
    let door = map.object("door").unwrap();
    assert_eq!((door.size, door.anchor, &*door.class), (vec2(2.0, 2.0), vec2(0.5, 0.0), "water"));
    assert_eq!((door.properties.number("depth"), door.rotation), (Some(3.0), std::f32::consts::FRAC_PI_2));
}

#[test]
fn properties_keep_their_types() {
    let xml = r##"<properties><property name="a" type="bool" value="true"/>
        <property name="b" type="int" propertytype="Flags" value="-5000000000"/>
        <property name="c" type="float" value="2"/><property name="d" value="3"/>
        <property name="e" type="color" value="#01020304"/><property name="f" type="color" value=""/>
        <property name="g" type="file" value="../x.ogg"/><property name="h" type="object" value="7"/>
        <property name="i" type="class" propertytype="Foe"><properties>
          <property name="at" type="class"><properties><property name="x" type="float" value="0.5"/></properties></property>
        </properties></property>
        <property name="j" type="list"><item type="int" value="1"/><item type="list"><item value="z"/></item></property>
        </properties>"##;
    let json = r##""properties":[{"name":"a","type":"bool","value":true},
        {"name":"b","type":"int","propertytype":"Flags","value":-5000000000},
        {"name":"c","type":"float","value":2},{"name":"d","type":"string","value":"3"},
        {"name":"e","type":"color","value":"#01020304"},{"name":"f","type":"color","value":""},
        {"name":"g","type":"file","value":"../x.ogg"},{"name":"h","type":"object","value":7},
        {"name":"i","type":"class","propertytype":"Foe","value":{"at":{"x":0.5}}},
        {"name":"j","type":"list","value":[{"type":"int","value":1},
          {"type":"list","value":[{"type":"string","value":"z"}]}]}]"##;
    let expected = [
        Value::Bool(true),
        Value::Int(-5_000_000_000),
        Value::Float(2.0),
        Value::Text("3".into()),
        Value::Color(Color::rgba(2, 3, 4, 1)),
        Value::Color(Color::TRANSPARENT),
        Value::File("levels/x.ogg".into()),
        Value::Object(7),
        class("Foe", [("at", class("", [("x", Value::Float(0.5))]))]),
        Value::List(vec![Value::Int(1), Value::List(vec![Value::Text("z".into())])]),
    ];
    for text in [tmx("", xml), tmj(json)] {
        let map = assets(&[("levels/one/map", &text)]).map("levels/one/map").unwrap();
        assert_eq!(map.properties.iter().map(|(_, value)| value.clone()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn an_object_overrides_only_what_it_sets_of_its_template() {
    let template = r#"{"object":{"name":"bat","class":"foe","width":4,"height":6,"ellipse":true,"visible":false,
        "properties":[{"name":"s","type":"class","propertytype":"Stats","value":{"hp":1,"mp":2}}]}}"#;
    let text = tmj(r#""layers":[{"type":"objectgroup","objects":[
        {"template":"bat.tj","id":1,"x":7,"y":8,"name":"","type":"","width":0,"height":0},
        {"template":"bat.tj","y":9,"name":"boss","width":8,"height":9,"visible":true,
         "properties":[{"name":"s","type":"class","propertytype":"Stats","value":{"hp":9}}]}]}]"#);
    let objects = assets(&[("map", &text), ("bat.tj", template)]).map("map").unwrap().objects();
    let [bat, boss] = &objects[..] else { panic!("{objects:?}") };
    assert_eq!((&*bat.name, &*bat.class, bat.visible), ("bat", "foe", false));
    assert_eq!((&bat.shape, bat.bounds()), (&Shape::Ellipse, Rect::new(7.0, 8.0, 4.0, 6.0)));
    assert_eq!((&*boss.name, boss.size, boss.visible), ("boss", vec2(8.0, 9.0), true));
    assert_eq!(
        boss.properties.get("s"),
        Some(&class("Stats", [("hp", Value::Int(9)), ("mp", Value::Int(2))]))
    );
}

#[test]
fn a_rectangle_over_a_cell_is_projected_onto_that_cell() {
    let object = r#"<objectgroup><object x="2" y="2" width="2" height="2"/></objectgroup>"#;
    for (layout, corners) in [
        (r#"orientation="isometric""#, [(2.0, 2.0), (3.0, 3.0), (2.0, 4.0), (1.0, 3.0)]),
        (r#"orientation="oblique" skewx="1" skewy="-1""#, [(3.0, 1.0), (5.0, 0.0), (6.0, 2.0), (4.0, 3.0)]),
    ] {
        let map = load(&tmx(layout, object));
        let object = &map.objects()[0];
        assert_eq!(object.points().map(Into::into).collect::<Vec<(f32, f32)>>(), corners);
        assert_eq!(object.bounds(), map.cell_bounds(lutin_core::ivec2(1, 1)));
    }
}

#[test]
fn objects_are_listed_as_they_were_made_wherever_they_stand() {
    let map = load(&tmx(
        "",
        r#"<objectgroup><object id="1" y="9"/><object id="2" y="1"/><object id="3" y="5"/></objectgroup>"#,
    ));
    assert_eq!(map.objects().iter().map(|object| object.id).collect::<Vec<_>>(), [1, 2, 3]);
}
