use super::open;
use crate::games::Game;
use crate::play::advice::{Advice, Offer};
use crate::play::status::Status;
use crate::play::why::Explanation;
use crate::variants::Sight;

fn lead(query: &str) -> String {
    Advice::on(&open(query)).unwrap().lead.to_string()
}

#[test]
fn only_a_game_against_the_computer_is_said_to_start_lost() {
    assert_eq!(lead("heaps=1,2,3"), "This start can’t be won.");
    for query in ["heaps=1,2,3&opponent=human", "heaps=1,2,3&opponent=human&first=computer"] {
        assert_eq!(lead(query), "No winning move.");
        assert_eq!(Advice::on(&open(query)).unwrap().offers, [Offer::ShowWhy]);
    }
}

#[test]
fn moves_are_listed_only_where_the_list_can_be_read() {
    assert_eq!(
        lead("heaps=3,5,7"),
        "3 winning moves: take 1 from A, take 1 from B or take 1 from C."
    );
    assert_eq!(lead("heaps=1,1,1,1,1"), "5 winning moves. Here is one: take 1 from A.");
    assert_eq!(lead("variant=graph&edges=ab,ac"), "One winning move: remove ab and ac.");
    assert_eq!(lead("variant=graph&edges=ab,cd,ef"), "3 winning moves. Here is one: remove ab.");
    assert_eq!(
        lead("variant=circular&ring=6&moves=2x3"),
        "2 winning moves. Here is one: take stones 5, 6 and 1."
    );
}

#[test]
fn a_finished_game_has_no_cap() {
    let status = Status::of(&open("variant=fibonacci&heaps=3&moves=A1,A2"));
    assert_eq!(status.position.to_string(), "Heap A has 0.");
}

#[test]
fn where_only_search_knows_every_move_is_answered() {
    let state = open("variant=graph&mode=misere&edges=ab,bc,cd,de,ef,fg,gh,hi,ij");
    let why = Explanation::new(state.position(), Sight::Binary);
    let answered = (0..why.step_count()).filter_map(|index| why.step(index)?.spotlight.preview);
    assert!(state.position().legal_moves().count() > 12);
    assert!(answered.eq(state.position().legal_moves()));
}
