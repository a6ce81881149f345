//! Reads the parts of a request, and refuses bad ones in the API's own words.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::{Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tengen_room::{Code, Refusal, read_object};
use tokio::time::timeout;
use url::form_urlencoded;

use super::App;
use super::error::ApiError;
use crate::archive::{Caller, Found};
use crate::connections::forwarded::Arrival;
use crate::pairings::PairingId;
use crate::rate_limits::Visitor;
use crate::rooms::{Credentials, RoomHandle};
use crate::secret::{Device, Secret, SecretHash};
use crate::{limits, meshes};

const DEVICE_HEADER: &str = "tengen-device";

/// A JSON object, whatever the `Content-Type`, so that `curl -d` works as it is.
pub struct Body<T>(pub T);

/// A [`Body`] that may hold a mesh. A large one must give its length, and counts as a file.
pub struct SetupBody<T>(pub T);

/// The query string. A parameter that is blank counts as left out.
pub struct Query<T>(pub T);

/// The secret in `Authorization: Bearer`, if there is one.
pub struct Bearer(pub Option<Secret>);

/// The secret in `Tengen-Device`, if there is one.
pub struct FromDevice(pub Option<Device>);

/// Spends one request of the visitor's allowance.
pub struct WithinRate;

impl Bearer {
    /// For a look at a room, which a token or an invite allows.
    pub fn credentials(self) -> Credentials {
        Bearer::as_credentials(self.0.map(|secret| secret.hash()))
    }

    pub fn as_credentials(hash: Option<SecretHash>) -> Credentials {
        Credentials { token: hash, invite: hash }
    }

    pub fn required(self) -> Result<Secret, Refusal> {
        let message = "This needs a seat's token in `Authorization: Bearer`.";
        self.0.ok_or_else(|| Refusal::new(Code::BadToken, message))
    }
}

impl FromDevice {
    pub fn required(self) -> Result<Device, Refusal> {
        self.0.ok_or_else(FromDevice::missing)
    }

    pub fn missing() -> Refusal {
        Refusal::new(Code::BadDevice, "`Tengen-Device` takes a secret from `POST /api/devices`.")
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        Ok(Body(read_json(&receive(request, state, limits::BODY_BYTES).await?)?))
    }
}

impl<T: DeserializeOwned + Send + 'static> FromRequest<Arc<App>> for SetupBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, ApiError> {
        if request.body().size_hint().lower() <= limits::BODY_BYTES as u64 {
            return Body::from_request(request, app).await.map(|Body(body)| SetupBody(body));
        }
        let (mut parts, body) = request.into_parts();
        app.rate_limits.spend_file(Visitor::from_request_parts(&mut parts, app).await?)?;
        let mut request = Request::from_parts(parts, body);
        DefaultBodyLimit::max(limits::SETUP_BYTES).apply(&mut request);
        let bytes = receive(request, app, limits::SETUP_BYTES).await?;
        Ok(SetupBody(meshes::aside(move || read_json(&bytes)).await?))
    }
}

/// `most` is the limit that has been put on the request.
async fn receive(
    request: Request,
    state: &(impl Send + Sync),
    most: usize,
) -> Result<Bytes, Refusal> {
    let bytes = timeout(limits::REQUEST_WAIT, Bytes::from_request(request, state)).await;
    let bytes = bytes.map_err(|_| {
        let message = format!("A request's body must arrive within {:?}.", limits::REQUEST_WAIT);
        Refusal::new(Code::TooSlow, message)
    })?;
    bytes.map_err(|rejection| {
        if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
            Refusal::new(Code::TooLarge, format!("This request has at most {most} bytes."))
        } else {
            Refusal::new(Code::BadMessage, rejection.body_text())
        }
    })
}

fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    let json: Value = serde_json::from_slice(bytes)
        .map_err(|error| Refusal::new(Code::BadJson, format!("That is not JSON: {error}.")))?;
    read_object(json, Code::BadMessage, "request")
}

impl FromRequestParts<Arc<App>> for RoomHandle {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        Ok(app.rooms.find(&segment(parts, "room").await).await?)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for PairingId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Ok(PairingId::from_path(segment(parts, "pairing").await))
    }
}

/// The entry of the archive that the path's `{game}` names, if the caller may read it.
impl FromRequestParts<Arc<App>> for Found {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let caller = Caller::from_request_parts(parts, app).await?;
        Ok(app.archive.find(&segment(parts, "game").await, caller).await?)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let FromDevice(device) = FromDevice::from_request_parts(parts, state).await?;
        let Bearer(token) = Bearer::from_request_parts(parts, state).await?;
        Ok(Caller { device: device.map(|d| d.hash()), token: token.map(|token| token.hash()) })
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let given = pairs.filter(|(_, value)| !value.trim().is_empty());
        let given = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
        let reader = serde_urlencoded::Deserializer::new(form_urlencoded::parse(given.as_bytes()));
        let refuse = |error| Refusal::new(Code::BadFilter, format!("In the query, {error}."));
        Ok(Query(serde_path_to_error::deserialize(reader).map_err(refuse)?))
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
        let device = value.to_str().ok().and_then(Device::parse).ok_or_else(FromDevice::missing)?;
        Ok(FromDevice(Some(device)))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Arrival {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Ok(Arrival::of(parts).clone())
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Ok(Arrival::of(parts).address.into())
    }
}

impl FromRequestParts<Arc<App>> for WithinRate {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        app.rate_limits.spend_request(Visitor::from_request_parts(parts, app).await?)?;
        Ok(WithinRate)
    }
}

async fn segment(parts: &mut Parts, name: &str) -> String {
    let segments = Path::<HashMap<String, String>>::from_request_parts(parts, &()).await;
    segments.ok().and_then(|Path(mut segments)| segments.remove(name)).unwrap_or_default()
}
