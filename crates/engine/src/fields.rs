//! Reading the fields of a request. Every error names its field.

use std::cell::Cell;
use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt::{self, Formatter};

use paizhuo_cards::{Chips, Seat, Seed, SerdeMatch};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::error::{Error, InField, Text, text};

/// A JSON object whose values are still text. A field that is `null` is absent.
pub(crate) struct Fields<'a> {
    fields: BTreeMap<String, Field<'a>>,
    repeated: Option<String>,
}

struct Field<'a> {
    json: &'a RawValue,
    was_read: Cell<bool>,
}

/// A type that a field may have.
pub(crate) trait FieldType<'a>: Deserialize<'a> {
    /// What to call its values.
    fn description() -> Text;
}

impl<'a> Fields<'a> {
    /// The `id`, as it was sent.
    pub(crate) fn id(&self) -> Option<&'a RawValue> {
        self.fields.get("id").map(|field| field.json)
    }

    /// Refuses a field that comes twice, or that is in none of the lists of what `owner` takes.
    pub(crate) fn allow_only(&self, owner: &str, lists: &[&[&str]]) -> Result<(), Error> {
        if let Some(name) = &self.repeated {
            let message = text!("`{name}` is given twice", "`{name}` 出现了两次");
            return Err(Error::bad_request(message));
        }
        let is_allowed = |name: &str| lists.iter().any(|list| list.contains(&name));
        let Some(name) = self.names().find(|name| !is_allowed(name)) else {
            return Ok(());
        };
        let allowed = lists.concat().join(", ");
        Err(Error::bad_request(text!(
            "`{name}` is no field of `{owner}`, which takes {allowed}",
            "`{name}` 不是 `{owner}` 的字段，可用的字段有 {allowed}"
        )))
    }

    /// Refuses a field that the rest of the request leaves no use for.
    pub(crate) fn forbid(&self, name: &str, why: impl FnOnce() -> Text) -> Result<(), Error> {
        match self.json(name) {
            Some(_) => Err(Error::bad_request(why()).in_field(name)),
            None => Ok(()),
        }
    }

    /// The fields that nothing has looked at.
    pub(crate) fn unread(&self) -> impl Iterator<Item = &str> {
        (self.names()).filter(|&name| name != "id" && !self.fields[name].was_read.get())
    }

    pub(crate) fn json(&self, name: &str) -> Option<&'a RawValue> {
        let field = self.fields.get(name)?;
        field.was_read.set(true);
        Some(field.json).filter(|json| json.get() != "null")
    }

    pub(crate) fn optional<T: FieldType<'a>>(&self, name: &str) -> Result<Option<T>, Error> {
        self.json(name).map(read).transpose().in_field(name)
    }

    pub(crate) fn required<T: FieldType<'a>>(&self, name: &str) -> Result<T, Error> {
        self.optional(name)?.ok_or_else(|| missing(name))
    }

    /// A list, which is empty if the field is absent.
    pub(crate) fn list<T: FieldType<'a>>(&self, name: &str) -> Result<Vec<T>, Error> {
        Ok(self.optional(name)?.unwrap_or_default())
    }

    /// A list with an item for each seat.
    pub(crate) fn by_seat<T: FieldType<'a>>(
        &self,
        name: &str,
        seats: usize,
    ) -> Result<Option<Vec<(Seat, T)>>, Error> {
        let items = self.optional::<Vec<T>>(name)?;
        if items.as_ref().is_some_and(|items| items.len() != seats) {
            let message = text!(
                "expected an item for each of the {seats} seats",
                "{seats} 个座位应各有一项"
            );
            return Err(Error::bad_request(message).in_field(name));
        }
        Ok(items.map(|items| (0..=u8::MAX).map(Seat::new).zip(items).collect()))
    }

    /// One of the libraries' types, in its own JSON.
    pub(crate) fn parse<T: Deserialize<'a>>(&self, name: &str) -> Result<Option<T>, Error> {
        let parsed = self.json(name).map(serde_path_to_error::deserialize);
        parsed.transpose().map_err(|error| {
            let path = error.path().to_string();
            let field = match path.as_str() {
                "." => name.to_owned(),
                _ if path.starts_with('[') => format!("{name}{path}"),
                _ => format!("{name}.{path}"),
            };
            // The place counts from the start of the field, not of the line, and the path says more.
            let cause = error.inner().to_string();
            let cause = cause
                .rsplit_once(" at line ")
                .map_or(&*cause, |(cause, _)| cause);
            Error::untranslated("bad-request", cause).in_field(&field)
        })
    }

    /// The field `rules`: a preset's name, or the rules' JSON.
    pub(crate) fn rules<M: SerdeMatch>(&self) -> Result<M::Rules, Error> {
        match self.json("rules").map(read::<String>) {
            Some(Ok(name)) => {
                let name = named(&name, &M::presets(), |name| name).in_field("rules")?;
                Ok(M::preset(name)?)
            }
            _ => Ok(self.parse("rules")?.unwrap_or_default()),
        }
    }

    /// The one of `all` that the field names.
    pub(crate) fn choice<T: Copy>(
        &self,
        name: &str,
        all: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<Option<T>, Error> {
        let chosen = self.optional::<String>(name)?;
        let chosen = chosen.map(|chosen| named(&chosen, all, name_of));
        chosen.transpose().in_field(name)
    }

    pub(crate) fn seed(&self, name: &str) -> Result<Option<Seed>, Error> {
        self.json(name).map(read_seed).transpose().in_field(name)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let given = (self.fields.iter()).filter(|(_, field)| field.json.get() != "null");
        given.map(|(name, _)| name.as_str())
    }
}

pub(crate) fn read<'a, T: FieldType<'a>>(json: &'a RawValue) -> Result<T, Error> {
    serde_json::from_str(json.get()).map_err(|_| {
        let found = json.get();
        let expected = text!("expected ", "应为").then(T::description());
        Error::bad_request(expected.then(text!(", not {found}", "，而不是 {found}")))
    })
}

/// A whole number, or a seed's text.
pub(crate) fn read_seed(json: &RawValue) -> Result<Seed, Error> {
    let number = || read::<u64>(json).map(|number| number.to_string());
    let text = read::<String>(json).or_else(|_| number());
    Ok(text.unwrap_or_default().parse()?)
}

pub(crate) fn missing(name: &str) -> Error {
    Error::bad_request(text!("missing field `{name}`", "缺少字段 `{name}`"))
}

/// The one of `all` that has this name.
pub(crate) fn named<T: Copy>(
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, Error> {
    let all = all.iter().copied();
    let found = all.clone().find(|&item| name_of(item) == name);
    found.ok_or_else(|| {
        let known = all.map(name_of).collect::<Vec<_>>().join(", ");
        let message = text!(
            "expected one of {known}, not {name:?}",
            "应为 {known} 之一，而不是 {name:?}"
        );
        Error::new("unknown-name", message)
    })
}

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(FieldsVisitor)
    }
}

/// A map would keep the last of two fields with one name, and say nothing.
struct FieldsVisitor;

impl<'a> Visitor<'a> for FieldsVisitor {
    type Value = Fields<'a>;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Fields<'a>, M::Error> {
        let (mut fields, mut repeated) = (BTreeMap::new(), None);
        while let Some((name, json)) = map.next_entry::<String, _>()? {
            let was_read = Cell::new(false);
            match fields.entry(name) {
                Entry::Vacant(place) => _ = place.insert(Field { json, was_read }),
                Entry::Occupied(first) => repeated = Some(first.key().clone()),
            }
        }
        Ok(Fields { fields, repeated })
    }
}

macro_rules! field_types {
    ($($type:ty: $english:literal, $chinese:literal;)*) => {$(
        impl<'a> FieldType<'a> for $type {
            fn description() -> Text {
                text!($english, $chinese)
            }
        }
    )*};
}

field_types! {
    bool: "true or false", "布尔值";
    u8: "a whole number from 0 to 255", "不超过 255 的非负整数";
    u32: "a whole number from 0 to 2^32 - 1", "小于 2^32 的非负整数";
    u64: "a whole number from 0 to 2^64 - 1", "小于 2^64 的非负整数";
    usize: "a whole number from 0 up", "非负整数";
    Option<u8>: "null, or a whole number from 0 to 255", "空值或不超过 255 的非负整数";
    Chips: "a whole number within 10^15 of 0", "绝对值不超过 10^15 的整数";
    f32: "a number", "数字";
    String: "a string", "字符串";
    Seat: "a seat's number", "座位号";
    Fields<'a>: "an object", "对象";
    &'a RawValue: "JSON", "任意 JSON";
}

impl<'a, T: FieldType<'a>> FieldType<'a> for Vec<T> {
    fn description() -> Text {
        text!("a list, each item ", "列表，每项为").then(T::description())
    }
}
