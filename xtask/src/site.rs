//! The site's files: the page's templates and modules, with the backend that needs no server.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use mankala_page::{Assets, Host, Page, common_script};
use mankala_text::{Language, say};
use serde_json::json;
use sha2::{Digest, Sha256};

/// The service worker knows a release's cache by it.
pub(crate) const FOLDER_PREFIX: &str = "release-";
const SERVICE_WORKER: &str = include_str!("../../crates/page/site/service-worker.js");
/// How the paths start of the scripts and styles that only a server needs.
const FOR_SERVER: [&str; 5] =
    ["backend/server/", "room/", "pages/room", "pages/projector", "style/room"];
const ICONS: [(u16, &[u8]); 2] = [
    (192, include_bytes!("../../crates/page/site/icon-192.png")),
    (512, include_bytes!("../../crates/page/site/icon-512.png")),
];

/// Contents by path.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

pub(crate) struct Site {
    /// Holds the scripts and styles, and has another name if any file differs.
    pub(crate) folder: String,
    pub(crate) files: Files,
}

impl Site {
    pub(crate) fn new(compiled: Files) -> Result<Self> {
        let assets = assets(compiled)?;
        let mut digest = Sha256::new_with_prefix(SERVICE_WORKER);
        for (path, contents) in &files_with(&assets, "") {
            digest.update(path);
            digest.update(contents);
        }
        let folder = format!("{FOLDER_PREFIX}{}", hex::encode(&digest.finalize()[..6]));
        let mut files = files_with(&assets, &folder);

        let integrity = |contents| format!("sha256-{}", BASE64.encode(Sha256::digest(contents)));
        let hashes: BTreeMap<_, _> = files.iter().map(|(path, it)| (path, integrity(it))).collect();
        let release = json!({ "folder": folder, "files": hashes });
        let worker = format!("const RELEASE = {release};\n\n{SERVICE_WORKER}");
        files.insert("service-worker.js".into(), worker.into());
        Ok(Self { folder, files })
    }
}

fn assets(mut compiled: Files) -> Result<Files> {
    let is_for_server = |path: &str| FOR_SERVER.iter().any(|start| path.starts_with(start));
    let is_needed = |path: &str| !is_for_server(path) && !path.ends_with(".d.ts");
    for path in Assets::iter().filter(|path| is_needed(path)) {
        let file = Assets::get(&path).context("a file went missing")?;
        let contents = match path.rsplit('.').next() {
            Some("js") => without_comments(str::from_utf8(&file.data)?).into(),
            Some("css") => bare_style(str::from_utf8(&file.data)?).into(),
            _ => file.data.into(),
        };
        compiled.insert(path.into(), contents);
    }
    for language in Language::ALL {
        let script = common_script(language.catalogue());
        compiled.insert(format!("common/{}.js", language.code()), script.into());
    }
    let switch = compiled.get_mut("backend/index.js").context("there is no backend")?;
    *switch = str::from_utf8(switch)?.replace("./server/", "./device/").into();
    Ok(compiled)
}

/// The types in them are a fifth of the scripts. Each line keeps its number, for a stack trace.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let is_opened =
            ["/**", "* ", "*/"].iter().any(|start| line.starts_with(start)) || line == "*";
        line.starts_with("//")
            || is_opened && line.split_once("*/").is_none_or(|it| it.1.is_empty())
    };
    script
        .lines()
        .flat_map(|line| [if is_comment(line.trim()) { "" } else { line }, "\n"])
        .collect()
}

/// Without its comments. No string in the page's styles holds their marks.
fn bare_style(style: &str) -> String {
    style.split("/*").map(|part| part.split_once("*/").map_or(part, |it| it.1)).collect()
}

fn files_with(assets: &Files, folder: &str) -> Files {
    let mut files: Files =
        assets.iter().map(|(path, it)| (format!("{folder}/{path}"), it.clone())).collect();
    files.extend(ICONS.map(|(size, png)| (format!("icon-{size}.png"), png.to_vec())));
    let root = Host::Site { assets: folder, modules: &[] };
    files.insert(
        "index.html".into(),
        Page::Entrance.render(Language::English.catalogue(), root).into(),
    );
    // The service worker fetches every script at once anyway, so a page need not know which it imports.
    let is_shared = |path: &&String| {
        path.ends_with(".js") && !path.starts_with("pages/") && !path.starts_with("common/")
    };
    let modules: Vec<_> = assets.keys().filter(is_shared).cloned().collect();
    let host = Host::Site { assets: &format!("../{folder}"), modules: &modules };
    for &language in Language::ALL {
        for (page, _) in Page::routed().filter(|(page, _)| !page.needs_server()) {
            let path = format!("{}/{}.html", language.code(), page.name());
            files.insert(path, page.render(language.catalogue(), host).into());
        }
        files.insert(format!("{}/manifest.json", language.code()), manifest(language).into());
    }
    files
}

/// Both languages' start at the same address, and so are one app.
fn manifest(language: Language) -> String {
    let icon = |size, purpose| {
        let (src, sizes) = (format!("../icon-{size}.png"), format!("{size}x{size}"));
        json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    let manifest = json!({
        "name": "Mankala",
        "description": say!(language.catalogue(), "page-description"),
        "lang": language.code(),
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": "#f5eee2",
        "theme_color": "#8a5429",
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    manifest.to_string()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_lines_of_comment_are_left_out() {
        let script =
            "// a\n/**\n * b\n *\n */\n/** @type {C} */ (c).d(\"//\"); // e\n  /** f */\n*g() {}\n";
        let kept = "\n\n\n\n\n/** @type {C} */ (c).d(\"//\"); // e\n\n*g() {}\n";
        assert_eq!(super::without_comments(script), kept);
    }

    #[test]
    fn a_style_loses_only_its_comments() {
        let style = "/* a\n * b */\n* { c: 1 / 2; /* d */ e: calc(3 * 4) }";
        assert_eq!(super::bare_style(style), "\n* { c: 1 / 2;  e: calc(3 * 4) }");
    }
}
