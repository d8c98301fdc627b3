//! Computer players, hints and an endgame solver for Dou Dizhu (斗地主).
