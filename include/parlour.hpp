// Owning pointers and exceptions over parlour.h, for C++11 and later. MIT licence.
//
//     parlour::Owned<ParlourTile> tile;
//     parlour::check(parlour_tile_new("Red", 5, parlour::out(tile)));
//
//     parlour::Owned<char> text;
//     parlour::check(parlour_tile_to_string(tile.get(), parlour::out(text)));
//     std::puts(text.get());

#ifndef PARLOUR_HPP
#define PARLOUR_HPP

#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include "parlour.h"

namespace parlour {

// Frees anything that comes out of the library.
struct Free {
    void operator()(char *it) const { parlour_string_free(it); }
    void operator()(ParlourAnalysis *it) const { parlour_analysis_free(it); }
    void operator()(ParlourBets *it) const { parlour_bets_free(it); }
    void operator()(ParlourBlackjackEvents *it) const { parlour_blackjack_events_free(it); }
    void operator()(ParlourBlackjackTable *it) const { parlour_blackjack_table_free(it); }
    void operator()(ParlourBlackjackView *it) const { parlour_blackjack_view_free(it); }
    void operator()(ParlourBlueprint *it) const { parlour_blueprint_free(it); }
    void operator()(ParlourBoard *it) const { parlour_board_free(it); }
    void operator()(ParlourBytes *it) const { parlour_bytes_free(it); }
    void operator()(ParlourCardDeck *it) const { parlour_card_deck_free(it); }
    void operator()(ParlourCardImages *it) const { parlour_card_images_free(it); }
    void operator()(ParlourChart *it) const { parlour_chart_free(it); }
    void operator()(ParlourData *it) const { parlour_data_free(it); }
    void operator()(ParlourDoubleList *it) const { parlour_double_list_free(it); }
    void operator()(ParlourGame *it) const { parlour_game_free(it); }
    void operator()(ParlourImage *it) const { parlour_image_free(it); }
    void operator()(ParlourIndexSearch *it) const { parlour_index_search_free(it); }
    void operator()(ParlourIntList *it) const { parlour_int_list_free(it); }
    void operator()(ParlourMeld *it) const { parlour_meld_free(it); }
    void operator()(ParlourMelds *it) const { parlour_melds_free(it); }
    void operator()(ParlourMove *it) const { parlour_move_free(it); }
    void operator()(ParlourMoves *it) const { parlour_moves_free(it); }
    void operator()(ParlourPicture *it) const { parlour_picture_free(it); }
    void operator()(ParlourPieces *it) const { parlour_pieces_free(it); }
    void operator()(ParlourPlayer *it) const { parlour_player_free(it); }
    void operator()(ParlourPositions *it) const { parlour_positions_free(it); }
    void operator()(ParlourRecord *it) const { parlour_record_free(it); }
    void operator()(ParlourReport *it) const { parlour_report_free(it); }
    void operator()(ParlourRequirements *it) const { parlour_requirements_free(it); }
    void operator()(ParlourRummikubEvents *it) const { parlour_rummikub_events_free(it); }
    void operator()(ParlourRummikubGame *it) const { parlour_rummikub_game_free(it); }
    void operator()(ParlourRummikubMatch *it) const { parlour_rummikub_match_free(it); }
    void operator()(ParlourRummikubView *it) const { parlour_rummikub_view_free(it); }
    void operator()(ParlourSettlersEvents *it) const { parlour_settlers_events_free(it); }
    void operator()(ParlourSettlersGame *it) const { parlour_settlers_game_free(it); }
    void operator()(ParlourSettlersMaster *it) const { parlour_settlers_master_free(it); }
    void operator()(ParlourSettlersMatch *it) const { parlour_settlers_match_free(it); }
    void operator()(ParlourSettlersTable *it) const { parlour_settlers_table_free(it); }
    void operator()(ParlourSettlersTraining *it) const { parlour_settlers_training_free(it); }
    void operator()(ParlourSettlersView *it) const { parlour_settlers_view_free(it); }
    void operator()(ParlourShortfalls *it) const { parlour_shortfalls_free(it); }
    void operator()(ParlourSimulation *it) const { parlour_simulation_free(it); }
    void operator()(ParlourSpecialItem *it) const { parlour_special_item_free(it); }
    void operator()(ParlourSpecialItems *it) const { parlour_special_items_free(it); }
    void operator()(ParlourSteps *it) const { parlour_steps_free(it); }
    void operator()(ParlourTile *it) const { parlour_tile_free(it); }
    void operator()(ParlourWarnings *it) const { parlour_warnings_free(it); }
};

// Owns a handle or, as Owned<char>, a string.
template <typename T>
using Owned = std::unique_ptr<T, Free>;

// Owns a ParlourIntList, a ParlourDoubleList or ParlourBytes, and can be looped over.
template <typename Raw>
class List {
public:
    using Element = typename std::remove_pointer<decltype(Raw::data)>::type;

    List() = default;
    List(List &&other) noexcept : raw_(other.raw_) { other.raw_ = Raw(); }
    ~List() { Free()(&raw_); }

    List &operator=(List other) noexcept {
        std::swap(raw_, other.raw_);
        return *this;
    }

    // Takes over a list that came out of the library.
    void reset(Raw raw) noexcept {
        Free()(&raw_);
        raw_ = raw;
    }

    const Element *data() const noexcept { return raw_.data; }
    size_t size() const noexcept { return raw_.len; }
    bool empty() const noexcept { return raw_.len == 0; }
    const Element *begin() const noexcept { return raw_.data; }
    const Element *end() const noexcept { return raw_.data + raw_.len; }
    const Element &operator[](size_t index) const { return raw_.data[index]; }

private:
    Raw raw_ = Raw();
};

// What out() gives. It hands a call's result to the owner at the end of the statement, so the
// owner may also be an input of that call. If the call fails, the owner is left empty.
template <typename Owner, typename Raw>
class Out {
public:
    explicit Out(Owner &owner) noexcept : owner_(&owner) {}
    Out(Out &&other) noexcept : owner_(other.owner_), raw_(other.raw_) { other.owner_ = nullptr; }

    ~Out() {
        if (owner_) owner_->reset(raw_);
    }

    operator Raw *() noexcept { return &raw_; }

private:
    Owner *owner_;
    Raw raw_ = Raw();
};

// Stands for the output parameter of a call.
template <typename T>
Out<Owned<T>, T *> out(Owned<T> &owner) noexcept {
    return Out<Owned<T>, T *>(owner);
}

template <typename Raw>
Out<List<Raw>, Raw> out(List<Raw> &owner) noexcept {
    return Out<List<Raw>, Raw>(owner);
}

// A call that failed. what() is the message for people.
class Error : public std::runtime_error {
public:
    explicit Error(ParlourStatus status)
        : std::runtime_error(parlour_last_error_message()),
          status_(status),
          reason_(parlour_last_error_reason()) {}

    ParlourStatus status() const noexcept { return status_; }

    // The cause as a stable word, such as "not_your_turn".
    const std::string &reason() const noexcept { return reason_; }

private:
    ParlourStatus status_;
    std::string reason_;
};

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
// Throws an Error unless the call succeeded.
inline void check(ParlourStatus status) {
    if (status != PARLOUR_STATUS_OK) throw Error(status);
}
#endif

}  // namespace parlour

#endif  // PARLOUR_HPP
