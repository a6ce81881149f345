//! A room as a page knows it: a welcome, and the updates since, applied with no rule of any game.

use serde_json::{Value, json};

#[derive(Clone)]
pub struct Replica(pub Value);

impl Replica {
    pub fn seq(&self) -> u64 {
        self.0["seq"].as_u64().unwrap()
    }

    pub fn game(&self) -> &Value {
        &self.0["game"]
    }

    pub fn apply(&mut self, update: &Value) {
        for event in update["events"].as_array().unwrap() {
            self.apply_event(event);
        }
        let view = &mut self.0;
        (view["seq"], view["hints"]) = (update["seq"].clone(), update["hints"].clone());
        view["game"]["step"] = update["step"].clone();
        if view["offer"]["step"] != update["step"] {
            view["offer"] = Value::Null;
        }
    }

    /// All that follows from the log. The times follow from the moment of looking too.
    pub fn logged(&self) -> Vec<&Value> {
        let hints = self.0["hints"].as_object().unwrap().iter();
        let hints = hints.map(|(name, hint)| if name == "time" { &hint["running"] } else { hint });
        let fields = ["seq", "taken", "score", "offer", "game"].map(|field| &self.0[field]);
        fields.into_iter().chain(hints).collect()
    }

    pub fn presence(&self) -> [&Value; 2] {
        [&self.0["seats"], &self.0["spectators"]]
    }

    /// The oldest step from which a stone is still welcome.
    pub fn settled_step(&self) -> u64 {
        let game = self.game();
        let is_late = |event: &&Value| event["type"] == "removed" && event["side"] != game["turn"];
        let late = game["events"].as_array().unwrap().iter().rev().take_while(is_late).count();
        game["step"].as_u64().unwrap() - late as u64
    }

    fn apply_event(&mut self, event: &Value) {
        let view = &mut self.0;
        match event["type"].as_str().unwrap() {
            "new_game" => {
                for field in ["id", "number", "setup", "clock", "seats"] {
                    view["game"][field] = event[field].clone();
                }
                view["game"]["events"] = json!([]);
                clear(&mut view["game"]);
            }
            "seated" => view["taken"][index(&event["seat"])] = json!(true),
            "offered" => view["offer"] = event["offer"].clone(),
            "declined" | "withdrawn" => view["offer"] = Value::Null,
            "scored" => view["score"] = event["score"].clone(),
            "gave_time" | "timed" => {}
            kind => {
                let game = &mut view["game"];
                let before = (kind == "taken_back").then(|| line(game));
                game["events"].as_array_mut().unwrap().push(event.clone());
                let Some(before) = before else { return draw(game, event) };
                before.iter().for_each(|undone| swap_if_chosen(game, undone));
                clear(game);
                line(game).iter().for_each(|kept| draw(game, kept));
            }
        }
    }
}

pub fn index(number: &Value) -> usize {
    number.as_u64().unwrap() as usize
}

fn clear(game: &mut Value) {
    (game["stones"], game["captures"]) = (json!([[], []]), json!([0, 0]));
    (game["started"], game["turn"], game["result"]) = (json!(false), Value::Null, Value::Null);
}

/// The game's events without its takebacks and what they undid.
fn line(game: &Value) -> Vec<Value> {
    let mut line = Vec::new();
    for event in game["events"].as_array().unwrap() {
        match event["keep"].as_u64() {
            Some(keep) => line.truncate(keep as usize),
            None => line.push(event.clone()),
        }
    }
    line
}

fn draw(game: &mut Value, event: &Value) {
    swap_if_chosen(game, event);
    match event["type"].as_str().unwrap() {
        "started" => game["started"] = json!(true),
        "turn" => game["turn"] = event["side"].clone(),
        "ended" => (game["turn"], game["result"]) = (Value::Null, event["result"].clone()),
        "placed" => {
            let stones = game["stones"][index(&event["side"])].as_array_mut().unwrap();
            stones.push(event["at"].clone());
            stones.sort_by_key(index);
        }
        "removed" => {
            let points = event["points"].as_array().unwrap();
            for stones in game["stones"].as_array_mut().unwrap() {
                stones.as_array_mut().unwrap().retain(|stone| !points.contains(stone));
            }
            let captures = &mut game["captures"][index(&event["side"])];
            *captures = json!(index(captures) + points.len());
        }
        _ => {}
    }
}

fn swap_if_chosen(game: &mut Value, event: &Value) {
    if event["type"] == "chose" && event["side"] != event["colour"] {
        game["seats"].as_array_mut().unwrap().reverse();
    }
}
