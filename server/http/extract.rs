//! Reads the parts of a request, and refuses bad ones in the API's own words.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tengen_room::{Code, Refusal, read_object};

use super::App;
use super::error::ApiError;
use crate::limits;
use crate::rate_limits::Visitor;
use crate::rooms::{Credentials, RoomHandle};
use crate::secret::{Device, Secret};

const DEVICE_HEADER: &str = "tengen-device";

/// A JSON object, whatever the `Content-Type`, so that `curl -d` works as it is.
pub struct Body<T>(pub T);

/// The secret in `Authorization: Bearer`, if there is one.
pub struct Bearer(pub Option<Secret>);

/// The secret in `Tengen-Device`, if there is one.
pub struct FromDevice(pub Option<Device>);

/// Spends one request of the visitor's allowance.
pub struct WithinRate;

impl Bearer {
    /// For a look at a room, which a token or an invite allows.
    pub fn credentials(self) -> Credentials {
        let hash = self.0.map(|secret| secret.hash());
        Credentials { token: hash, invite: hash }
    }

    pub fn required(self) -> Result<Secret, Refusal> {
        let message = "This needs a seat's token in `Authorization: Bearer`.";
        self.0.ok_or_else(|| Refusal::new(Code::BadToken, message))
    }
}

impl FromDevice {
    pub fn required(self) -> Result<Device, Refusal> {
        self.0.ok_or_else(bad_device)
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| {
            if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
                let message = format!("A request has at most {} bytes.", limits::BODY_BYTES);
                Refusal::new(Code::TooLarge, message)
            } else {
                Refusal::new(Code::BadMessage, rejection.body_text())
            }
        })?;
        let json: Value = serde_json::from_slice(&bytes)
            .map_err(|error| Refusal::new(Code::BadJson, format!("That is not JSON: {error}.")))?;
        Ok(Body(read_object(json, Code::BadMessage, "request")?))
    }
}

impl FromRequestParts<Arc<App>> for RoomHandle {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let segments = Path::<HashMap<String, String>>::from_request_parts(parts, app).await;
        let id = segments.ok().and_then(|Path(mut segments)| segments.remove("room"));
        Ok(app.rooms.find(&id.unwrap_or_default()).await?)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        // Other schemes are left alone: they belong to a proxy in front of the server.
        let secret = (parts.headers.get(header::AUTHORIZATION))
            .and_then(|value| value.to_str().ok()?.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, secret)| Secret::from(secret.trim()));
        Ok(Bearer(secret))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for FromDevice {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let Some(value) = parts.headers.get(DEVICE_HEADER) else { return Ok(FromDevice(None)) };
        let device = value.to_str().ok().and_then(Device::parse).ok_or_else(bad_device)?;
        Ok(FromDevice(Some(device)))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        Ok(peer.expect("the server records every peer").ip().into())
    }
}

impl FromRequestParts<Arc<App>> for WithinRate {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        app.rate_limits.spend_request(Visitor::from_request_parts(parts, app).await?)?;
        Ok(WithinRate)
    }
}

fn bad_device() -> Refusal {
    Refusal::new(Code::BadDevice, "`Tengen-Device` takes a secret from `POST /api/devices`.")
}
