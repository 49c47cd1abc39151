//! The one error type: a kind, a stable reason word and a message for people.

/// A value, or the reason that it was refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of mistake a call made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// The input is malformed or out of range, whatever the state of the game.
    InvalidValue,
    /// The input is well formed, but the rules forbid it now.
    IllegalMove,
    /// The rules leave this case undefined.
    Unsupported,
}

/// Why a call was refused. The words of [`Reason::as_str`] never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// A number is outside its range.
    OutOfRange,
    /// A word is not one of the choices.
    UnknownChoice,
    /// An input is past its size limit.
    TooLarge,
    /// Text holds a character that it may not, or is empty.
    BadText,
    /// JSON is malformed, or describes something invalid.
    BadJson,
    /// The save was written by a later version.
    NewerFormat,
    /// A path leads to no field of the data, or to another kind of value.
    BadField,
    /// There is no such seat.
    BadSeat,
    /// Another seat is to move.
    NotYourTurn,
    /// The game is not at a point where this can be done.
    WrongState,
    /// The system gave no randomness for an unseeded game.
    NoRandomness,

    /// Not a tile colour, or not one of the game's.
    BadColor,
    /// Not a tile number.
    BadValue,
    /// The blank tile cannot be used here.
    BlankTile,
    /// The text does not spell tiles.
    BadNotation,
    /// The text could be read two ways.
    AmbiguousNotation,
    /// The pieces are neither a run nor a group.
    BadMeld,
    /// The table's pieces cannot all be in melds.
    BadTable,
    /// There are more of a piece or a card than the set has.
    TooManyCopies,
    /// There are more than four colours.
    TooManyColors,
    /// The move takes a piece off the table.
    PieceRemoved,
    /// The move plays a piece that is not on the rack.
    NotOnRack,
    /// The move plays nothing from the rack.
    NothingPlayed,
    /// The opening is worth too little.
    OpeningTooSmall,
    /// The opening changes a meld on the table.
    OpeningUsesTable,
    /// The move disturbs a meld that its joker locks, or misuses a freed joker.
    JokerLocked,

    /// The text does not spell playing cards.
    BadCard,
    /// The deck has no cards left.
    EmptyDeck,
    /// The bytes are not a usable picture.
    BadImage,

    /// The options contradict each other.
    BadRules,
    /// Every seat is taken, or the one asked for is.
    SeatTaken,
    /// Nobody sits in that seat.
    EmptySeat,
    /// The bet is outside the table's limits.
    BetLimit,
    /// The seat cannot cover the bet.
    NotEnoughChips,
    /// Nobody has bet.
    NoBets,
    /// The action is not among the legal ones.
    ActionNotAllowed,
    /// The hand is bust, or has too few cards.
    BadHand,
    /// The shoe lacks the cards, or could run out within a round.
    BadShoe,
    /// A strategy chart or an index play cannot be read.
    BadChart,

    /// The text does not follow the requirements grammar.
    BadRequirement,
    /// A node is listed twice, or a node list has a wrong name.
    BadNodes,
    /// A requirement names a node list that the board lacks.
    MissingNodeList,
    /// `S@P` cannot be checked.
    SettlementAtPort,
    /// The player or item belongs to another game.
    OtherGame,
    /// No rules are known for this type key.
    UnknownType,
    /// There is no item at these indices.
    BadIndex,
    /// Another player owns the wonder.
    OwnedByOther,
    /// The player is building a different wonder.
    AlreadyHasWonder,
    /// The player cannot pay.
    Cost,
    /// The wonder's last level is built.
    Complete,
    /// The player does not meet the item's requirements.
    Requirements,
    /// The player has no ship left to mark the wonder with.
    NoShip,
    /// Items of this type cannot be set or cleared.
    NotSettable,
    /// The text does not spell an action.
    BadAction,
    /// The text names no node, edge or hex, or the piece cannot go there.
    BadPlace,
    /// No game has this board of hexes.
    BadBoard,
    /// The action cannot have the outcome that was given.
    BadOutcome,
    /// The player has no such piece left.
    NoPieces,
    /// The player has no such development card to play now.
    NoCard,
    /// The bank has none of the resource.
    BankEmpty,
}

impl Reason {
    /// The reason as a `snake_case` word, the same in every language.
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

/// A refused call. Its message names the offending value and what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    reason: Reason,
    message: String,
    position: Option<usize>,
}

impl Error {
    /// An [`ErrorKind::InvalidValue`] error, for code that converts input on the way to this crate.
    #[doc(hidden)]
    pub fn invalid(reason: Reason, message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::InvalidValue, reason, message: message.into(), position: None }
    }

    pub(crate) fn illegal(reason: Reason, message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::IllegalMove, ..Self::invalid(reason, message) }
    }

    pub(crate) fn unsupported(reason: Reason, message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Unsupported, ..Self::invalid(reason, message) }
    }

    pub(crate) fn into_illegal(self) -> Self {
        Self { kind: ErrorKind::IllegalMove, ..self }
    }

    pub(crate) fn at(self, position: usize) -> Self {
        Self { position: Some(position), ..self }
    }

    /// Says which part of a larger input the error is about.
    #[doc(hidden)]
    pub fn within(self, part: impl std::fmt::Display) -> Self {
        Self { message: format!("{part}: {}", self.message), ..self }
    }

    /// What sort of mistake this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, for programs.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// For a requirements parse error, the offset of the offending character, from 0.
    pub fn position(&self) -> Option<usize> {
        self.position
    }
}
