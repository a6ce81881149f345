//! Checking and scattering set-ups. Each answer is `{"game":…}` or a refusal, as the server's is.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use serde_json::from_str;
use tengen_room::{CheckedSetup, Refusal, check_whole_setup, read_setup};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::text;

/// Only the half that plays makes meshes.
#[wasm_bindgen]
pub fn check_setup(game: &str, clock: Option<String>) -> Result<String, JsError> {
    let clock = clock.as_deref().map(from_str).transpose()?;
    let game = from_str(game)?;
    Ok(answer(match cfg!(feature = "play") {
        true => tengen_room::check_setup(game, clock),
        false => read_setup(game).and_then(|game| check_whole_setup(game, clock)),
    }))
}

/// The `spared` points are taken only where the others do not suffice.
#[wasm_bindgen]
pub fn scatter_setup(
    game: &str,
    walls: u8,
    portals: u8,
    seed: u32,
    spared: &[u16],
) -> Result<String, JsError> {
    let scattered = tengen_room::scatter_setup(from_str(game)?, walls, portals, |points| {
        points.shuffle(&mut SmallRng::seed_from_u64(seed.into()));
        let mut free = 0;
        for index in 0..points.len() {
            if !spared.contains(&points[index].0) {
                points.swap(free, index);
                free += 1;
            }
        }
    });
    Ok(answer(scattered))
}

fn answer(judged: Result<CheckedSetup, Refusal>) -> String {
    judged.map_or_else(|refusal| text(&refusal), |checked| text(&checked))
}
