use reqwest::{Body, Method, RequestBuilder};
use serde_json::Value;

use super::{Answer, Server};

/// A visitor who sends a device's secret with every request.
pub struct Browser(pub String);

impl Browser {
    pub async fn new(server: &Server) -> Browser {
        Browser(server.new_device().await)
    }

    pub fn request(&self, server: &Server, method: Method, path: &str) -> RequestBuilder {
        server.request(method, path).header("tengen-device", &self.0)
    }

    pub async fn get(&self, server: &Server, path: &str) -> Answer {
        Answer::to(self.request(server, Method::GET, path)).await
    }

    pub async fn post(&self, server: &Server, path: &str, body: Value) -> Answer {
        server.post_from(&self.0, path, body).await
    }

    pub async fn patch(&self, server: &Server, path: &str, body: Value) -> Answer {
        Answer::to(self.request(server, Method::PATCH, path).json(&body)).await
    }

    pub async fn delete(&self, server: &Server, path: &str) -> Answer {
        Answer::to(self.request(server, Method::DELETE, path)).await
    }

    pub async fn import(&self, server: &Server, query: &str, file: impl Into<Body>) -> Answer {
        Answer::to(self.request(server, Method::POST, &format!("/api/imports?{query}")).body(file))
            .await
    }

    pub async fn download(&self, server: &Server, path: &str) -> String {
        let response = self.request(server, Method::GET, path).send().await.unwrap();
        response.error_for_status().unwrap().text().await.unwrap()
    }

    /// The cards of one page of a list.
    pub async fn games(&self, server: &Server, query: &str) -> Vec<Value> {
        let answer = self.get(server, &format!("/api/games?{query}")).await;
        assert_eq!(answer.status, 200, "{query}: {}", answer.body);
        answer.body["games"].as_array().unwrap().clone()
    }

    pub async fn ids(&self, server: &Server, query: &str) -> Vec<String> {
        let games = self.games(server, query).await;
        games.iter().map(|card| card["id"].as_str().unwrap().to_owned()).collect()
    }
}
