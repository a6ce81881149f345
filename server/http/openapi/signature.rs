//! What a handler's types say of its route. A handler with an argument or an answer that is not
//! listed here does not compile as a route.

use axum::Json;
use axum::extract::{Path, Request};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::Response;
use schemars::JsonSchema;
use tengen_room::Code;

use super::{Operation, Proof};
use crate::archive::{Caller, Found};
use crate::connections::forwarded::Arrival;
use crate::http::AppState;
use crate::http::error::ApiError;
use crate::http::extract::{Bearer, Body, FromDevice, Query, SetupBody, WithinRate};
use crate::pairings::PairingId;
use crate::rate_limits::Visitor;
use crate::rooms::RoomHandle;

/// A handler, whose `T` is that of axum's `Handler`.
pub trait Signature<T> {
    fn describe(operation: &mut Operation);
}

/// An argument of a handler, or its answer.
pub trait Part {
    fn describe(_: &mut Operation) {}
}

macro_rules! signatures {
    ($(($($argument:ident),*))*) => {$(
        impl<Handler, Answer, Marker, $($argument: Part),*> Signature<(Marker, $($argument,)*)>
            for Handler
        where
            Handler: FnOnce($($argument),*) -> Answer,
            Answer: Future<Output: Part>,
        {
            fn describe(operation: &mut Operation) {
                $($argument::describe(operation);)*
                Answer::Output::describe(operation);
            }
        }
    )*};
}

signatures! { () (A) (A, B) (A, B, C) (A, B, C, D) (A, B, C, D, E) (A, B, C, D, E, F) }

impl Part for AppState {}
impl Part for Arrival {}
impl Part for HeaderMap {}
impl Part for PairingId {}
impl Part for Request {}
impl Part for Uri {}
impl Part for Visitor {}
impl Part for WithinRate {}
impl Part for axum::body::Body {}
impl<T> Part for Path<T> {}

impl<T: JsonSchema> Part for SetupBody<T> {
    fn describe(operation: &mut Operation) {
        Body::<T>::describe(operation);
    }
}

impl<T: JsonSchema> Part for Body<T> {
    fn describe(operation: &mut Operation) {
        operation.takes_json::<T>().refuses(&[
            Code::BadJson,
            Code::BadMessage,
            Code::TooLarge,
            Code::TooSlow,
        ]);
    }
}

impl<T: JsonSchema> Part for Query<T> {
    fn describe(operation: &mut Operation) {
        operation.takes_query::<T>().refuses(&[Code::BadFilter]);
    }
}

impl Part for Bearer {
    fn describe(operation: &mut Operation) {
        operation.accepts(Proof::Token);
    }
}

impl Part for FromDevice {
    fn describe(operation: &mut Operation) {
        operation.accepts(Proof::Device).refuses(&[Code::BadDevice]);
    }
}

impl Part for Caller {
    fn describe(operation: &mut Operation) {
        Bearer::describe(operation);
        FromDevice::describe(operation);
    }
}

impl Part for Found {
    fn describe(operation: &mut Operation) {
        Caller::describe(operation);
        operation.refuses(&[Code::UnknownGame]);
    }
}

impl Part for RoomHandle {
    fn describe(operation: &mut Operation) {
        operation.refuses(&[Code::UnknownRoom, Code::TooManyRooms]);
    }
}

impl<T: Part> Part for Result<T, ApiError> {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
    }
}

impl<T: JsonSchema> Part for Json<T> {
    fn describe(operation: &mut Operation) {
        operation.gives_json::<T>(StatusCode::OK);
    }
}

/// A handler gives a status with its JSON only to say that something was made.
impl<T: JsonSchema> Part for (StatusCode, Json<T>) {
    fn describe(operation: &mut Operation) {
        operation.gives_json::<T>(StatusCode::CREATED);
    }
}

impl Part for StatusCode {
    fn describe(operation: &mut Operation) {
        operation.gives_nothing();
    }
}

impl Part for &'static str {
    fn describe(operation: &mut Operation) {
        operation.gives_file(&["text/plain"]);
    }
}

/// Its route has to say what it is.
impl Part for Response {}
