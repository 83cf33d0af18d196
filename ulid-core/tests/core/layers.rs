use std::fs;
use std::path::Path;

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source_of(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn each_module_imports_only_from_those_declared_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = source_of(&root.join("lib"));
    let modules: Vec<&str> = lib
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(modules.len() > 5);
    for (position, module) in modules.iter().enumerate() {
        let source = source_of(&root.join(module));
        for line in source
            .lines()
            .filter(|line| !line.contains("///") && !line.contains("$crate"))
        {
            let Some((_, path)) = line.split_once("crate::") else {
                continue;
            };
            let roots = path
                .strip_prefix('{')
                .map_or(vec![path], |list| list.split(", ").collect());
            let is_allowed = |root: &str| {
                modules[..=position]
                    .iter()
                    .any(|earlier| root.starts_with(earlier))
            };
            assert!(roots.into_iter().all(is_allowed), "`{module}` has `{line}`");
        }
    }
}
