//! Reading and writing positions.

use hansu::Variant::{self, *};
use hansu::{Code, Game, Lang, Options};

use crate::support::at;

const JANGGI: &str = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";

#[test]
fn each_variant_starts_from_its_fen() {
    let russian = "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
    let turkish = "W:Wa2,b2,c2,d2,e2,f2,g2,h2,a3,b3,c3,d3,e3,f3,g3,h3:\
                   Ba6,b6,c6,d6,e6,f6,g6,h6,a7,b7,c7,d7,e7,f7,g7,h7";
    let eopgi = JANGGI.replace("w -", "w ACEGIacegi");
    for (variant, fen) in [
        (English, at(English, "B:W21-32:B1-12").fen().as_str()),
        (International, at(International, "W:W31-50:B1-20").fen().as_str()),
        (Brazilian, russian),
        (Russian, russian),
        (Turkish, turkish),
        (Italian, at(English, "W:W21-32:B1-12").fen().as_str()),
        (Spanish, at(Spanish, "W:W1-12:B21-32").fen().as_str()),
        (Pool, at(English, "B:W21-32:B1-12").fen().as_str()),
        (Frisian, at(International, "W:W31-50:B1-20").fen().as_str()),
        (Janggi, JANGGI),
        (Eopgi1, &eopgi),
        (Eopgi2, &eopgi),
    ] {
        assert_eq!(Game::new(variant).fen(), fen);
    }
}

#[test]
fn other_spellings_are_read() {
    let bare = |middle: &str| format!("9/3k5/9/9/9/9/{middle}/9/4K4/9 w");
    for (variant, given, written) in [
        (English, "B:W18,24,K10:B12,16,K22", "B:WK10,18,24:B12,16,K22"),
        (English, "B:B1-3:WK30-32.", "B:WK30,K31,K32:B1,2,3"),
        (English, " w : w 21, k22 : b 01 \n", "W:W21,K22:B1"),
        (International, "W:WK1-2:B:H0:F1", "W:WK1,K2:B"),
        (Russian, "W:W29,K22:B1", "W:Wa1,Kc3:Bb8"),
        (Italian, "W:Wh1,Kb1:Ba8", "W:WK29,32:B1"),
        (Spanish, "W:Wh1,Kb1:Ba8", "W:W1,K4:B32"),
        (Pool, "W:Wa1,Kg1:Bb8", "W:W29,K32:B1"),
        (Brazilian, "B:WA1:BKH8", "B:Wa1:BKh8"),
        (Janggi, &JANGGI.replace('n', "h").replace('B', "E"), JANGGI),
        (Janggi, &format!("  {}\n", JANGGI.replace(" - - 0 1", "")), JANGGI),
        (Eopgi2, &bare("(BR)(pc)7"), &(bare("(RB)(cp)7") + " - - 0 1")),
        (Eopgi1, &(bare("P1P6") + " CA"), &(bare("P1P6") + " AC - 0 1")),
    ] {
        assert_eq!(at(variant, given).fen(), written);
    }
}

#[track_caller]
fn refused(variant: Variant, fen: &str, cause: &str) {
    let error = Game::with_options(variant, Options::default().fen(fen)).expect_err(fen);
    assert_eq!(error.code(), Code::BadPosition, "{fen}");
    assert!(error.to_string().contains(cause), "{fen}: {error}");
    assert!(error.message(Lang::Ko).contains(|letter| ('가'..='힣').contains(&letter)));
}

#[test]
fn a_bad_draughts_fen_is_refused_with_its_cause() {
    for fen in ["", "W", "X:W21:B1", "W:W21", "W:W21:W22:B1", "W:W21:B1:Z", "W:é", JANGGI] {
        refused(English, fen, "side to move");
    }
    refused(English, "W:W33:B1", "33");
    refused(English, "W:W0:B1", "no square");
    refused(English, "W:W21:B21", "21 is given twice");
    refused(English, "W:W32-21:B1", "range");
    refused(English, "W:W20-32:B1", "13 pieces");
    refused(English, "W:W:B", "no pieces");
    refused(International, "W:W4:B45", "crowning row");
    refused(International, "W:W14:B49", "crowning row");
    refused(Russian, "W:Wa2:Bb8", "a2");
    refused(Russian, "W:Wa1-c1:Bb8", "range");
    refused(Turkish, "W:W21:Ba7", "21");
    refused(Turkish, "W:Wa8:Ba7", "crowning row");
}

#[test]
fn a_bad_janggi_fen_is_refused_with_its_cause() {
    for variant in [Janggi, Eopgi1, Eopgi2] {
        for (right, wrong, cause) in [
            ("/9/9", "/9", "10 ranks"),
            ("1c5c1", "1c5c2", "Rank 8"),
            ("1C5C1", "1C5C", "Rank 3"),
            ("rnba", "qnba", "\"q\""),
            (" w", " r", "Field 2"),
            ("- 0", "e3 0", "Field 4"),
            ("0 1", "-1 1", "Field 5"),
            ("0 1", "0 99999999999", "Field 6"),
            ("0 1", "0 1 x", "Field 7"),
            ("4k4", "9", "Han must have one general"),
            ("4K4", "3KK4", "Cho must have one general"),
            ("4K4", "K8", "a2: A general or a guard"),
            ("RNBA", "RNAB", "c1: A general or a guard"),
            ("/9/9", "/9/P8", "17 pieces"),
            ("4k4/1c5c1/p1p1p1p1p/9/9/P", "R3k4/1c5c1/p1p1p1p1p/9/9/1", "Han is in check"),
        ] {
            refused(variant, &JANGGI.replacen(right, wrong, 1), cause);
        }
    }
}

#[test]
fn a_bad_stack_or_unmoved_soldier_is_refused() {
    let fen =
        |rank: &str, unmoved: &str| format!("9/3k5/9/9/9/9/P8/9/4K4/{rank} w {unmoved} - 0 9");
    refused(Janggi, &fen("(RN)8", "-"), "Only Eopgi");
    refused(Janggi, &fen("9", "A"), "Field 3");
    for stack in ["(R)8", "(RNB)8", "(Rn)8", "8(RN"] {
        refused(Eopgi2, &fen(stack, "-"), "two pieces of one side");
    }
    refused(Eopgi1, &fen("(CC)8", "-"), "Two cannons");
    refused(Eopgi2, &fen("3(RA)5", "-"), "guard");
    refused(Eopgi2, &fen("3(RK)5", "-"), "general never stacks");
    for unmoved in ["C", "a", "Z"] {
        refused(Eopgi1, &fen("9", unmoved), "unmoved soldier");
    }
}
