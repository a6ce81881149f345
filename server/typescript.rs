//! Holds the client's wire types to the Rust ones. `UPDATE_WIRE_TYPES=1 cargo test` rewrites them.

use std::any::type_name;
use std::collections::BTreeMap;
use std::{env, fs};

use tengen_room::{
    CHAT_MAX_CHARS, ClientMessage, GIFT_MS, NAME_MAX_CHARS, PROTOCOL, Refusal, ServerMessage,
};
use tengen_rules::{
    DEFAULT_WINDOW_MS, GOMOKU_GRID_SIZE, MAX_GRID_SIZE, MAX_PORTAL_PAIRS, MIN_GRID_SIZE,
    OMOK_GRID_SIZE, WINDOW_MS,
};
use ts_rs::{Config, TS, TypeVisitor};

use crate::limits;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/client-web/src/wire/generated.ts");

#[derive(Default)]
struct Declarations(BTreeMap<String, Declaration>);

struct Declaration {
    rust_name: &'static str,
    text: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        // Only a type with a declaration of its own has a path.
        if T::output_path().is_none() {
            return;
        }
        let (name, rust_name) = (T::ident(&config), type_name::<T>());
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        if let Some(first) = self.0.get(&name) {
            assert!(
                first.text == text,
                "{} and {rust_name} are both `{name}` in TypeScript: give one `#[ts(rename)]`",
                first.rust_name
            );
            return;
        }
        self.0.insert(name, Declaration { rust_name, text });
        T::visit_dependencies(self);
    }
}

fn generate() -> String {
    let mut types = Declarations::default();
    types.visit::<ServerMessage>();
    types.visit::<Refusal>();
    types.visit::<tengen_engine::Explanation>();
    types.visit::<tengen_engine::Report>();
    types.visit::<tengen_engine::Request>();
    types.visit::<tengen_engine::Unable>();
    types.visit::<tengen_engine::Verdict>();
    types.visit::<tengen_engine::go::Influence>();
    types.visit::<tengen_engine::review::Reading>();
    types.visit::<tengen_engine::review::Review>();
    types.visit::<tengen_room::Act>();
    types.visit::<tengen_room::Carried>();
    types.visit::<tengen_room::Errand>();
    types.visit::<tengen_room::GoView>();
    types.visit::<tengen_room::PairingMessage>();
    types.visit::<tengen_room::PairingRequest>();
    types.visit::<tengen_room::PeerStanding>();
    types.visit::<tengen_room::StudyMessage>();
    types.visit::<tengen_room::StudyRequest>();
    types.visit::<tengen_record::Scene>();
    types.visit::<tengen_record::AssumedRules>();
    types.visit::<tengen_record::Cost>();
    types.visit::<tengen_record::Impasse>();
    types.visit::<tengen_record::GameKind>();
    types.visit::<tengen_record::Info>();
    types.visit::<tengen_record::Note>();
    types.visit::<tengen_record::formats::Fault>();
    types.visit::<tengen_record::formats::Format>();
    types.visit::<tengen_record::formats::Loss>();
    types.visit::<tengen_record::formats::Rules>();
    types.visit::<tengen_record::formats::Unwritable>();
    crate::http::visit_wire_types(&mut types);
    let constants = [
        ("PROTOCOL", PROTOCOL),
        ("NAME_MAX_CHARS", NAME_MAX_CHARS as u32),
        ("CHAT_MAX_CHARS", CHAT_MAX_CHARS as u32),
        ("COMMENT_MAX_CHARS", tengen_room::COMMENT_MAX_CHARS as u32),
        ("LABEL_MAX_CHARS", tengen_room::LABEL_MAX_CHARS as u32),
        ("CHAT_BURST", limits::CHAT.burst),
        ("CHAT_REFILL_SECONDS", limits::CHAT.refill.as_secs() as u32),
        ("GAME_NAME_MAX_CHARS", limits::GAME_NAME_CHARS as u32),
        ("GROUP_NAME_MAX_CHARS", limits::GROUP_NAME_CHARS as u32),
        ("IMPORT_MAX_BYTES", limits::IMPORT_BYTES as u32),
        ("SHELF_GAMES", limits::SHELF_GAMES),
        ("SHELF_BYTES", limits::SHELF_BYTES),
        ("INDEXED_MOVES", limits::INDEXED_MOVES),
        ("INDEXED_OWN_MOVES", limits::INDEXED_OWN_MOVES),
        ("PAIRING_ID_CHARS", crate::pairings::PAIRING_ID_CHARS as u32),
        ("MAX_SIGNAL_BYTES", tengen_room::MAX_SIGNAL_BYTES as u32),
        ("GIFT_MS", GIFT_MS),
        ("MIN_GRID_SIZE", MIN_GRID_SIZE),
        ("MAX_GRID_SIZE", MAX_GRID_SIZE),
        ("OMOK_GRID_SIZE", OMOK_GRID_SIZE),
        ("GOMOKU_GRID_SIZE", GOMOKU_GRID_SIZE),
        ("MAX_PORTAL_PAIRS", MAX_PORTAL_PAIRS as u32),
        ("MIN_SPHERE_SITES", *tengen_rules::SPHERE_SITES.start()),
        ("MAX_SPHERE_SITES", *tengen_rules::SPHERE_SITES.end()),
        ("MIN_RING_POINTS", *tengen_rules::RING_POINTS.start()),
        ("MAX_RING_POINTS", *tengen_rules::RING_POINTS.end()),
        ("MIN_TRIANGLE_SIDE", *tengen_rules::TRIANGLE_SIDE.start()),
        ("MAX_TRIANGLE_SIDE", *tengen_rules::TRIANGLE_SIDE.end()),
        ("MIN_LEVELS", *tengen_rules::LEVELS.start()),
        ("MAX_LEVELS", *tengen_rules::LEVELS.end()),
        ("MIN_LEVEL_SIZE", *tengen_rules::LEVEL_SIZE.start()),
        ("MAX_LEVEL_SIZE", *tengen_rules::LEVEL_SIZE.end()),
        ("MAX_GO_AMOUNT", *tengen_rules::GO_AMOUNTS.end()),
        ("MAX_KOMI", tengen_rules::MAX_KOMI),
        ("MAX_POINTS", tengen_rules::MAX_POINTS as u32),
        ("MAX_OBJ_BYTES", tengen_rules::MAX_OBJ_BYTES as u32),
        ("DEFAULT_WINDOW_MS", DEFAULT_WINDOW_MS),
        ("MIN_WINDOW_MS", *WINDOW_MS.start()),
        ("MAX_WINDOW_MS", *WINDOW_MS.end()),
    ];
    let mut parts = vec![
        "// Generated from the Rust types by `UPDATE_WIRE_TYPES=1 cargo test`. Do not edit.\n"
            .into(),
        constants.map(|(name, value)| format!("export const {name} = {value};\n")).concat(),
        format!("export const CHALLENGE_PREFIX = {:?};\n", crate::computer::SIGNED_PREFIX),
        format!("export const COMPUTER_NAME = {:?};\n", tengen_room::Computer::NAME),
        format!("export {}\n", ClientMessage::typescript(&Config::new())),
    ];
    parts.extend(types.0.into_values().map(|declaration| declaration.text));
    parts.join("\n").lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[test]
fn the_clients_wire_types_are_current() {
    let generated = generate();
    if env::var_os("UPDATE_WIRE_TYPES").is_some() {
        fs::write(PATH, &generated).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(committed == generated, "{PATH} is out of date: run `UPDATE_WIRE_TYPES=1 cargo test`");
}

#[test]
#[should_panic(expected = "are both `Refusal` in TypeScript")]
fn two_types_of_one_name_are_refused() {
    #[derive(TS)]
    #[ts(rename = "Refusal")]
    struct Namesake;

    let mut types = Declarations::default();
    types.visit::<Refusal>();
    types.visit::<Namesake>();
}
