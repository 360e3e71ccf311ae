//! Mankala in Polish and English.
