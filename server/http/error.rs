//! Refusals as HTTP answers.

use std::any::Any;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tengen_room::{Code, Refusal};

use crate::monitoring;

/// Answers with a refusal's JSON, under the status that suits its code.
pub struct ApiError(Refusal);

impl<E: Into<Refusal>> From<E> for ApiError {
    fn from(error: E) -> ApiError {
        ApiError(error.into())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        monitoring::refused(self.0.code);
        let retry = self.0.limit.map(|limit| [(header::RETRY_AFTER, limit.wait_seconds)]);
        (status_of(self.0.code), retry, Json(self.0)).into_response()
    }
}

pub fn status_of(code: Code) -> StatusCode {
    match code {
        Code::BadToken
        | Code::BadInvite
        | Code::PrivateRoom
        | Code::NotCreator
        | Code::NotHolder
        | Code::BadLink
        | Code::BadOrigin
        | Code::BadPassword
        | Code::ComputerOff
        | Code::KeyNotListed
        | Code::BadProof
        | Code::OverQuota => StatusCode::FORBIDDEN,
        Code::UnknownRoom | Code::UnknownGame | Code::NotFound => StatusCode::NOT_FOUND,
        Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        Code::InviteUsed
        | Code::NoOpenSeat
        | Code::Cancelled
        | Code::GameNotOver
        | Code::Stale
        | Code::SeatVacant
        | Code::SeatTaken
        | Code::NoSeatRequest => StatusCode::CONFLICT,
        Code::CannotExport => StatusCode::UNPROCESSABLE_ENTITY,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::TooSlow => StatusCode::REQUEST_TIMEOUT,
        Code::StorageFull => StatusCode::INSUFFICIENT_STORAGE,
        Code::TooManyRooms
        | Code::TooManyStudies
        | Code::TooManyConnections
        | Code::ComputerBusy => StatusCode::SERVICE_UNAVAILABLE,
        Code::RateLimited | Code::OverAllowance => StatusCode::TOO_MANY_REQUESTS,
        Code::StorageFailed | Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    }
}

pub async fn not_found() -> ApiError {
    Refusal::new(Code::NotFound, "There is nothing at this address.").into()
}

pub async fn method_not_allowed() -> ApiError {
    Refusal::new(Code::MethodNotAllowed, "This address does not take that method.").into()
}

/// The panic itself has been printed by then.
pub fn panicked(_: Box<dyn Any + Send>) -> Response {
    let refusal = Refusal::new(Code::Unavailable, "The server failed at this request.");
    (StatusCode::INTERNAL_SERVER_ERROR, Json(refusal)).into_response()
}
