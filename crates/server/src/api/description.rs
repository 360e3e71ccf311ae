//! The OpenAPI description, made from the routes and their types.

use axum::Json;
use axum::http::Method;
use mankala_app::games::ProgressView;
use mankala_app::wire::{Problem, QrView, ServerView};
use mankala_app::{Medium, NoFields, Request, Routes};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::events::Watched;
use super::server::{Health, QrRequest};
use crate::failure::Result;
use crate::http::{VISITOR_COOKIE, Visit};

/// docs/api.md has each one's codes.
const REFUSALS: [(&str, &str); 11] = [
    ("400", "The request cannot be read"),
    ("401", "It needs a token or a cookie"),
    (
        "403",
        "The game, seat or room is not the caller's, or `Host` or `Origin` is not this server's",
    ),
    ("404", "No such game, room or person"),
    ("408", "The body came too slowly"),
    ("409", "`ply` or `revision` is stale, or the game's or the room's state does not allow it"),
    ("413", "The body is over 1 MiB, or 16 MiB for an import"),
    ("422", "A field names something that does not exist or cannot be played"),
    (
        "429",
        "The client is over a limit, or the server is busy; `Retry-After` has the seconds to wait",
    ),
    ("500", "The server or its database has failed"),
    ("507", "The disk is full, or a limit on storage is reached"),
];

#[derive(Default)]
pub(super) struct Description {
    /// Each with its method and its path.
    pub(super) operations: Vec<(Method, String, Value)>,
    schemas: Map<String, Value>,
}

pub(super) fn of_the_app() -> Description {
    let mut description = Description::default();
    mankala_app::routes(&mut description);
    description
}

pub(super) async fn describe_api(visit: Visit) -> Result<Json<Value>> {
    visit.compute(|| Json(whole())).await
}

fn whole() -> Value {
    let mut api = of_the_app();
    api.describe::<Watched, ProgressView>(
        "GET events",
        Medium::Events,
        "Watches games and rooms: `game` carries a `GameView`, `room` a `RoomView`, `place` a `PlaceView`, and `progress` this",
    );
    api.describe::<NoFields, Health>(
        "GET health",
        Medium::Json,
        "Whether the server and its database answer",
    );
    api.describe::<NoFields, ServerView>(
        "GET server",
        Medium::Json,
        "Where a friend can reach this server",
    );
    api.describe::<QrRequest, QrView>("POST qr", Medium::Json, "A text as a QR code");
    api.describe::<NoFields, Value>("GET openapi.json", Medium::Json, "This description");
    api.reference::<Problem>();
    let mut paths = json!({});
    for (method, path, operation) in api.operations {
        paths[path][method.as_str().to_lowercase()] = operation;
    }
    let credentials = json!({
        "token": { "type": "http", "scheme": "bearer" },
        "visitor": { "type": "apiKey", "in": "cookie", "name": VISITOR_COOKIE },
    });
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Mankala", "version": env!("CARGO_PKG_VERSION") },
        "security": [{}, { "token": [] }, { "visitor": [] }],
        "paths": paths,
        "components": { "schemas": api.schemas, "securitySchemes": credentials },
    })
}

impl Description {
    /// Its schema: by name if it is an object of ours.
    fn reference<T: ToSchema>(&mut self) -> Value {
        let (schema, mut parts) = (json!(T::schema()), Vec::new());
        T::schemas(&mut parts);
        self.schemas.extend(parts.into_iter().map(|(name, part)| (name, json!(part))));
        if schema["description"].is_null() {
            return schema;
        }
        self.schemas.insert(T::name().into(), schema);
        json!({ "$ref": format!("#/components/schemas/{}", T::name()) })
    }

    fn describe<In: ToSchema, Out: ToSchema>(
        &mut self,
        route: &str,
        medium: Medium,
        summary: &str,
    ) -> &mut Value {
        let (method, path) = route.split_once(' ').expect("a route has both");
        let (input, output, fields) =
            (self.reference::<In>(), self.reference::<Out>(), json!(In::schema()));
        let content = match medium {
            Medium::Json => json!({ "application/json": { "schema": output } }),
            Medium::File => json!({ "text/plain": { "schema": output } }),
            Medium::Spreadsheet => json!({ "text/csv": { "schema": output } }),
            // The schema of a stream is that of each of its events.
            Medium::Events => {
                json!({ "text/event-stream": { "schema": { "type": "object", "properties": {
                "data": { "type": "string", "contentMediaType": "application/json", "contentSchema": output },
            } } } })
            }
        };
        let mut operation = json!({ "summary": summary, "responses": { "200": { "description": summary, "content": content } } });
        let problem =
            json!({ "application/json": { "schema": { "$ref": "#/components/schemas/Problem" } } });
        for (status, meaning) in REFUSALS {
            operation["responses"][status] = json!({ "description": meaning, "content": problem });
        }
        let text = json!({ "type": "string" });
        let mut parameters = vec![
            json!({ "name": "lang", "in": "query", "description": "`en` or `pl`", "schema": text }),
        ];
        if path.contains("{id}") {
            parameters
                .push(json!({ "name": "id", "in": "path", "required": true, "schema": text }));
        }
        if method == "POST" {
            operation["requestBody"] =
                json!({ "content": { "application/json": { "schema": input } } });
        } else {
            for (name, schema) in fields["properties"].as_object().into_iter().flatten() {
                let required =
                    fields["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
                parameters.push(
                    json!({ "name": name, "in": "query", "required": required, "schema": schema }),
                );
            }
        }
        operation["parameters"] = parameters.into();
        let method = method.parse().expect("a route names a method");
        &mut self.operations.push_mut((method, format!("/api/{path}"), operation)).2
    }
}

impl Routes for Description {
    fn add<In: ToSchema, Out: ToSchema>(
        &mut self,
        route: &str,
        medium: Medium,
        summary: &str,
        _: fn(String, In) -> Request,
    ) {
        self.describe::<In, Out>(route, medium, summary);
    }

    fn upload<Out: ToSchema>(&mut self, route: &str, summary: &str, _: fn(Vec<u8>) -> Request) {
        let file = json!({ "text/plain": { "schema": { "type": "string" } } });
        self.describe::<NoFields, Out>(route, Medium::Json, summary)["requestBody"]["content"] =
            file;
    }
}
