//! A route together with what is said of it, so that neither can exist without the other.

use std::sync::Arc;

use axum::handler::Handler;
use axum::http::Method;
use axum::routing::{MethodFilter, MethodRouter, on};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::Operation;
use super::signature::Signature;
use crate::http::App;

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub service: MethodRouter<Arc<App>>,
    /// The operation's id, which a generated client takes as the name of a function.
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) from_signature: fn(&mut Operation),
    pub(super) details: Details,
}

/// A route that has no handler yet.
pub struct Heading {
    method: Method,
    path: &'static str,
    name: &'static str,
    summary: &'static str,
}

type Details = for<'a, 'b> fn(&'a mut Operation<'b>) -> &'a mut Operation<'b>;

pub fn get(path: &'static str, name: &'static str, summary: &'static str) -> Heading {
    Heading { method: Method::GET, path, name, summary }
}

pub fn post(path: &'static str, name: &'static str, summary: &'static str) -> Heading {
    Heading { method: Method::POST, path, name, summary }
}

pub fn put(path: &'static str, name: &'static str, summary: &'static str) -> Heading {
    Heading { method: Method::PUT, path, name, summary }
}

pub fn patch(path: &'static str, name: &'static str, summary: &'static str) -> Heading {
    Heading { method: Method::PATCH, path, name, summary }
}

pub fn delete(path: &'static str, name: &'static str, summary: &'static str) -> Heading {
    Heading { method: Method::DELETE, path, name, summary }
}

impl Heading {
    /// What the handler takes and gives is read from its signature.
    pub fn to<H: Handler<T, Arc<App>> + Signature<T>, T: 'static>(self, handler: H) -> Route {
        let Heading { method, path, name, summary } = self;
        let filter = MethodFilter::try_from(method.clone()).expect("it is a standard method");
        let service = on(filter, handler);
        Route {
            method,
            path,
            service,
            name,
            summary,
            from_signature: H::describe,
            details: |it| it,
        }
    }
}

impl Route {
    /// Adds what the signature cannot tell.
    pub fn with(self, details: Details) -> Route {
        Route { details, ..self }
    }

    /// For a long answer that holds no secret of the caller's.
    pub fn gzipped(self) -> Route {
        let gzip = CompressionLayer::new().quality(CompressionLevel::Fastest);
        Route { service: self.service.layer(gzip), ..self }
    }

    /// What follows `/api`, if the route is under it.
    pub fn path_in_api(&self) -> Option<&'static str> {
        self.path.strip_prefix("/api")
    }
}
