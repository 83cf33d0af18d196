//! Reads a library's option, and the options in its parentheses.

use super::entry::{Entry, Value};
use super::kind::Place;
use super::value::{flag, list, string};
use crate::libraries::{Library, LibraryOption};
use crate::mistakes::Mistakes;
use crate::model::LibraryUse;

pub(super) fn add(
    uses: &mut Vec<LibraryUse>,
    library: &'static Library,
    entry: &Entry,
    place: Place,
    mistakes: &mut Mistakes,
) {
    let known: Option<usize> = uses.iter().position(|used| used.library == library);
    let position: usize = known.unwrap_or_else(|| {
        uses.push(LibraryUse {
            library,
            token: entry.name.clone(),
            flags: Vec::new(),
            value: None,
        });
        uses.len() - 1
    });
    let (Some(first), Value::List(_) | Value::Assigned(_)) =
        (library.options.first(), &entry.value)
    else {
        return flag(entry, mistakes);
    };
    let example: String = match first.example_value() {
        Some(value) => format!("{} = {value:?}", first.name()),
        None => first.name().to_owned(),
    };
    for (option, item) in list(
        entry,
        library.options,
        LibraryOption::name,
        &example,
        mistakes,
    ) {
        if let Some(example) = option.example_value() {
            set_value(&mut uses[position], &item, example, mistakes);
        } else if place == Place::Enum {
            let fix = "an enum needs the prefix to choose a variant, so remove it here";
            mistakes.at(
                &item.name,
                format!("`{}` belongs on an ID type; {fix}", item.name),
            );
        } else {
            flag(&item, mistakes);
            uses[position].flags.push(option);
        }
    }
}

fn set_value(used: &mut LibraryUse, item: &Entry, example: &str, mistakes: &mut Mistakes) {
    match (&used.value, string(item, example, mistakes)) {
        (None, given) => used.value = given,
        (Some(earlier), Some(given)) if earlier.value() != given.value() => {
            let message = format!("`{}` is already {:?}; keep one", item.name, earlier.value());
            mistakes.at(given, message);
        }
        _ => {}
    }
}
