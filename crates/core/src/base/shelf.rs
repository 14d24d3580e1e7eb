//! Where a value that is being read back finds its files, and what it shares with other values.
//!
//! A picture, a sound or a map is saved by the name of its file, and `serde` has no way to hand a `Deserialize` the
//! game's assets. So whoever reads such a value lends a [`Shelf`] to its thread for the length of that one call. Nothing
//! is left there between calls, and nothing but `Deserialize` looks there.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::marker::PhantomData;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::de::{self, IgnoredAny, SeqAccess};
use serde::ser::SerializeTupleStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// In a binary format a shared value is a tuple struct of this name, with a number for its identity and then its form. A
/// format that knows the name may write each form once.
pub const SHARED: &str = "lutin::Shared";

/// Every failure to load through a shelf says this. It tells such a failure from a form that does not fit its type.
pub const CANNOT_LOAD: &str = "it names something that cannot be loaded";

/// Loads what a [`Recipe`] names. It gives `None` for a type of recipe that it does not know.
type Loader = dyn Fn(&dyn Any) -> Option<Result<Rc<dyn Any>, String>>;

thread_local! {
    static LENT: RefCell<Option<Rc<Shelf>>> = const { RefCell::new(None) };
}

/// All that is needed to load a thing again, such as a file's name and a grid. Its `Debug` text is its identity.
pub trait Recipe: Any + Debug {
    /// What it loads.
    type Thing: Any + Clone;
}

/// A loader, and what has been read through it. Each file is loaded once, however many values name it.
pub struct Shelf {
    loader: Box<Loader>,
    loaded: RefCell<FxHashMap<(TypeId, String), Rc<dyn Any>>>,
    shared: RefCell<FxHashMap<(TypeId, u64), Rc<dyn Any>>>,
}

impl Shelf {
    /// A shelf whose loader gives `None` for a type of recipe that it does not know.
    pub fn new(loader: impl Fn(&dyn Any) -> Option<Result<Rc<dyn Any>, String>> + 'static) -> Rc<Self> {
        Rc::new(Self { loader: Box::new(loader), loaded: RefCell::default(), shared: RefCell::default() })
    }

    /// Runs `read` with this shelf in the reach of each `Deserialize` that it calls.
    pub fn lend<T>(self: &Rc<Self>, read: impl FnOnce() -> T) -> T {
        /// Takes the shelf back after a panic too.
        struct Loan(Option<Rc<Shelf>>);

        impl Drop for Loan {
            fn drop(&mut self) {
                LENT.set(self.0.take());
            }
        }

        let _loan = Loan(LENT.replace(Some(self.clone())));
        read()
    }

    /// Lets go of the shared values whose identities are no longer wanted.
    pub fn keep_shared(&self, is_wanted: impl Fn(u64) -> bool) {
        self.shared.borrow_mut().retain(|&(_, identity), _| is_wanted(identity));
    }

    /// Asks the loader, with no look at what it gave before.
    pub fn ask(&self, recipe: &dyn Any) -> Option<Result<Rc<dyn Any>, String>> {
        (self.loader)(recipe)
    }
}

/// Loads a thing through the shelf that is lent.
pub fn load<R: Recipe, E: de::Error>(recipe: &R) -> Result<R::Thing, E> {
    let thing = load_any(TypeId::of::<R>(), format!("{recipe:?}"), recipe)
        .map_err(|cause| E::custom(format!("{CANNOT_LOAD}: {cause}")))?;
    thing.downcast_ref().cloned().ok_or_else(|| E::custom(format!("{recipe:?} gave something else")))
}

/// [`load`], for the `build` of [`read_shared`].
pub fn load_thing<R: Recipe>(recipe: &R) -> Result<R::Thing, String> {
    load::<R, de::value::Error>(recipe).map_err(|error| error.to_string())
}

/// Makes a thing once for each shelf, for work on a file that is too heavy to repeat. The `Debug` text of `plan` must
/// say all that the thing depends on.
pub fn make_once<T: Any + Clone>(
    plan: &dyn Debug,
    make: impl FnOnce() -> Result<T, String>,
) -> Result<T, String> {
    let Some(shelf) = lent() else { return make() };
    let key = (TypeId::of::<T>(), format!("{plan:?}"));
    let known = shelf.loaded.borrow().get(&key).and_then(|known| known.downcast_ref().cloned());
    if let Some(known) = known {
        return Ok(known);
    }
    let thing = make()?;
    shelf.loaded.borrow_mut().insert(key, Rc::new(thing.clone()));
    Ok(thing)
}

fn load_any(kind: TypeId, identity: String, recipe: &dyn Any) -> Result<Rc<dyn Any>, String> {
    let needs_assets =
        || format!("it needs the game's assets, so load it with `Saves::load_with` ({identity})");
    let no_way = || format!("this build of the game has no loader for {identity}");
    let shelf = lent().ok_or_else(needs_assets)?;
    let key = (kind, identity.clone());
    if let Some(known) = shelf.loaded.borrow().get(&key) {
        return Ok(known.clone());
    }
    let thing = shelf.ask(recipe).ok_or_else(no_way)??;
    shelf.loaded.borrow_mut().insert(key, thing.clone());
    Ok(thing)
}

/// Whether files can be loaded just now.
pub fn is_lent() -> bool {
    lent().is_some()
}

fn lent() -> Option<Rc<Shelf>> {
    LENT.with_borrow(Clone::clone)
}

/// Writes a value whose clones share one allocation, at `address`. `form` is called only if the format wants the form.
pub fn write_shared<S: Serializer, Form: Serialize, T>(
    address: *const T,
    form: impl Fn() -> Form,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    struct Lazy<F>(F);

    impl<Form: Serialize, F: Fn() -> Form> Serialize for Lazy<F> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.0().serialize(serializer)
        }
    }

    if serializer.is_human_readable() {
        return form().serialize(serializer);
    }
    let mut pair = serializer.serialize_tuple_struct(SHARED, 2)?;
    pair.serialize_field(&(address.addr() as u64))?;
    pair.serialize_field(&Lazy(form))?;
    pair.end()
}

/// Reads what [`write_shared`] wrote. Values that were clones of each other are so again.
pub fn read_shared<'de, D: Deserializer<'de>, Form: Deserialize<'de>, T: Any + Clone>(
    build: fn(Form) -> Result<T, String>,
    deserializer: D,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return build(Form::deserialize(deserializer)?).map_err(de::Error::custom);
    }
    deserializer.deserialize_tuple_struct(SHARED, 2, SharedVisitor { build, form: PhantomData })
}

struct SharedVisitor<Form, T> {
    build: fn(Form) -> Result<T, String>,
    form: PhantomData<Form>,
}

impl<'de, Form: Deserialize<'de>, T: Any + Clone> de::Visitor<'de> for SharedVisitor<Form, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a shared value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<T, A::Error> {
        let identity = pair.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let key = (TypeId::of::<T>(), identity);
        let shelf = lent();
        let known = shelf.as_ref().and_then(|shelf| shelf.shared.borrow().get(&key)?.downcast_ref().cloned());
        if let Some(known) = known {
            pair.next_element::<IgnoredAny>()?;
            return Ok(known);
        }
        let form = pair.next_element()?.ok_or_else(|| de::Error::invalid_length(1, &self))?;
        let value = (self.build)(form).map_err(de::Error::custom)?;
        if let Some(shelf) = shelf {
            shelf.shared.borrow_mut().insert(key, Rc::new(value.clone()));
        }
        Ok(value)
    }
}

impl Debug for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shelf").finish_non_exhaustive()
    }
}
