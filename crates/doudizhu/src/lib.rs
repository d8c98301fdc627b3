//! Dou Dizhu (斗地主) for three and four players: plays, auctions, games and scores.
