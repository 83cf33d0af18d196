//! The manual's audit, on the workspace in `tests/builds/audit`. Its first crate has only harmless
//! uses of an ID's text, and its second has the harmful ones.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const GUIDE: &str = include_str!("../../../docs/adoption.md");
const CHECK: &str = "cargo check --workspace --all-targets";
const DOMAIN: &str = "domain/src/lib.rs";
const CHECKOUT: &str = "checkout/src/lib.rs";

struct Workspace(PathBuf);

impl Workspace {
    fn copy() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let copy = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("audit"));
        for file in [
            "Cargo.toml",
            "domain/Cargo.toml",
            "checkout/Cargo.toml",
            DOMAIN,
            CHECKOUT,
        ] {
            let source = fs::read(root.join("tests/builds/audit").join(file)).unwrap();
            fs::create_dir_all(copy.0.join(file).parent().unwrap()).unwrap();
            fs::write(copy.0.join(file), source).unwrap();
        }
        fs::copy(root.join("Cargo.lock"), copy.0.join("Cargo.lock")).unwrap();
        copy.edit("Cargo.toml", "\"../../..\"", &format!("{root:?}"));
        copy
    }

    fn edit(&self, file: &str, old: &str, new: &str) {
        let source = fs::read_to_string(self.0.join(file)).unwrap();
        assert!(source.contains(old), "{old}");
        fs::write(self.0.join(file), source.replace(old, new)).unwrap();
    }

    /// Each line of source that the guide's command gives an error for.
    fn listed(&self) -> Vec<String> {
        let output = Command::new(env!("CARGO"))
            .args(CHECK.split(' ').skip(1))
            .args([
                "--keep-going",
                "--message-format=short",
                "--target-dir=target",
            ])
            .current_dir(&self.0)
            .output()
            .unwrap();
        let report = String::from_utf8(output.stderr).unwrap();
        let errors = report.lines().filter(|line| line.contains(": error"));
        let lines = BTreeSet::from_iter(errors.map(|error| {
            let place: Vec<&str> = error.split(':').collect();
            let source = fs::read_to_string(self.0.join(place[0])).unwrap();
            let line = source.lines().nth(place[1].parse::<usize>().unwrap() - 1);
            line.unwrap().trim().to_owned()
        }));
        assert_eq!(output.status.success(), lines.is_empty(), "{report}");
        lines.into_iter().collect()
    }
}

#[test]
fn the_audit_reaches_the_second_crate_once_the_first_is_silenced() {
    assert!(GUIDE.contains(CHECK));
    let workspace = Workspace::copy();
    assert_eq!(workspace.listed(), [""; 0]);

    workspace.edit(
        DOMAIN,
        "#[typed_id(serde)]",
        "#[typed_id(serde, skip(Display))]",
    );
    assert_eq!(workspace.listed(), [r#"format!("paid {id}")"#]);
    workspace.edit(DOMAIN, "{id}", "{id:?}");
    assert_eq!(
        workspace.listed(),
        [
            "String::from(id)",
            "assert_eq!(OrderId::generate().to_string().len(), 36);",
            r#"format!("checkout:{id}")"#
        ]
    );
    workspace.edit(CHECKOUT, "{id}", "{id:?}");
    workspace.edit(CHECKOUT, "String::from(id)", r#"format!("{id:?}")"#);
    workspace.edit(CHECKOUT, "OrderId::generate().to_string().len()", "36");
    assert_eq!(workspace.listed(), [""; 0]);

    let silence = |file: &str, field: &str| {
        let pin = r#"#[serde_as(as = "serde_with::FromInto<typed_ulid::As<OrderId, typed_ulid::form::Native>>")]"#;
        workspace.edit(file, field, &format!("{pin} {field}"));
    };
    workspace.edit(DOMAIN, "(serde, skip", "(skip");
    assert_eq!(workspace.listed(), ["#[derive(serde::Serialize)]"]);
    silence(DOMAIN, "pub shown");
    assert!(
        workspace
            .listed()
            .contains(&"pub stored: OrderId,".to_owned())
    );
    silence(CHECKOUT, "pub stored");
    assert_eq!(workspace.listed(), [""; 0]);

    // The guide names this enum as one that a pin does not silence.
    workspace.edit(
        CHECKOUT,
        "pub struct Event {",
        r#"#[serde(tag = "type", content = "data")] pub enum Event { Placed("#,
    );
    workspace.edit(CHECKOUT, "pub stored: OrderId,", "OrderId),");
    assert!(!workspace.listed().is_empty());
}
