/// Why a relay says no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    SignIn,
    ProofOfWork,
    /// It serves only those whom it knows, or has banned this address.
    Unwelcome,
    TooOften,
    Other,
}

impl Grounds {
    /// A reason should start with one of NIP-01's prefixes. But strfry puts `ERROR: ` before it,
    /// and relays that keep to a web of trust give none.
    pub(super) fn of(reason: &str) -> Self {
        let reason = reason.to_ascii_lowercase();
        let prefix = reason.split(':').map(str::trim).find(|&part| part != "error");
        match prefix.unwrap_or_default() {
            "auth-required" => Self::SignIn,
            "pow" => Self::ProofOfWork,
            "rate-limited" => Self::TooOften,
            "banned" | "blocked" | "restricted" => Self::Unwelcome,
            _ if reason.contains("web of trust") => Self::Unwelcome,
            _ => Self::Other,
        }
    }

    /// Whether the relay would say the same in a minute.
    pub(super) fn is_lasting(self) -> bool {
        matches!(self, Self::SignIn | Self::ProofOfWork | Self::Unwelcome)
    }
}
