-- A dump of an offline folder's database from release 0.1.0, less its private key. Never edit it.
PRAGMA application_id = 1130918771;
PRAGMA user_version = 4;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at INTEGER NOT NULL, banned INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO players VALUES('pkssz8ak4kbefev','Computer level 1',1798351361942,0);
INSERT INTO players VALUES('pzeebrxkswn4vpb','ann',1798351361862,0);
CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players, created_at INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO tokens VALUES('2bad70ee2c4c2679b4283f007c80e49b1818fd03563fcb147c96d2cfa4f74b0a','pkssz8ak4kbefev',1798351361942);
INSERT INTO tokens VALUES('9df30dae27c636c983e286e32cc64cfc56bd697f651c921b7655f36db6db22d6','pzeebrxkswn4vpb',1798351361862);
CREATE TABLE games (code TEXT PRIMARY KEY, finished_at INTEGER) WITHOUT ROWID;
INSERT INTO games VALUES('bv5wvf',1798351361870);
INSERT INTO games VALUES('hytsrf',NULL);
CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games, rev INTEGER NOT NULL, at INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (game, rev)) WITHOUT ROWID;
INSERT INTO events VALUES('bv5wvf',1,1798351361866,'{"type":"opened","variant":"standard","fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","private":true,"from_seek":false}');
INSERT INTO events VALUES('bv5wvf',2,1798351361866,'{"type":"seated","color":"white","player":{"id":"pzeebrxkswn4vpb","name":"ann"}}');
INSERT INTO events VALUES('bv5wvf',3,1798351361866,'{"type":"seated","color":"black","player":{"id":"pzeebrxkswn4vpb","name":"ann"}}');
INSERT INTO events VALUES('bv5wvf',4,1798351361868,'{"type":"moved","uci":"d2d4"}');
INSERT INTO events VALUES('bv5wvf',5,1798351361869,'{"type":"moved","uci":"d7d5"}');
INSERT INTO events VALUES('bv5wvf',6,1798351361870,'{"type":"ended","winner":"black","reason":"resignation"}');
INSERT INTO events VALUES('hytsrf',1,1798351361936,'{"type":"opened","variant":"standard","fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","private":true,"from_seek":false}');
INSERT INTO events VALUES('hytsrf',2,1798351361936,'{"type":"seated","color":"white","player":{"id":"pzeebrxkswn4vpb","name":"ann"}}');
INSERT INTO events VALUES('hytsrf',3,1798351361945,'{"type":"seated","color":"black","player":{"id":"pkssz8ak4kbefev","name":"Computer level 1","bot":true}}');
INSERT INTO events VALUES('hytsrf',4,1798351361945,'{"type":"moved","uci":"e2e4"}');
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE accounts (
    player TEXT PRIMARY KEY REFERENCES players, name_key TEXT NOT NULL UNIQUE, password TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE amendments (number INTEGER PRIMARY KEY, player TEXT NOT NULL REFERENCES players);
CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players, category TEXT NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
    volatility REAL NOT NULL, last_game INTEGER NOT NULL, games INTEGER NOT NULL, provisional_from INTEGER NOT NULL,
    PRIMARY KEY (player, category)) WITHOUT ROWID;
CREATE TABLE results (
    number INTEGER PRIMARY KEY, game TEXT NOT NULL REFERENCES games, player TEXT NOT NULL, opponent TEXT NOT NULL,
    half_points INTEGER NOT NULL, category TEXT, before INTEGER, after INTEGER, UNIQUE (game, player));
INSERT INTO results VALUES(1,'bv5wvf','pzeebrxkswn4vpb','pzeebrxkswn4vpb',0,NULL,NULL,NULL);
CREATE TABLE recent_moves (
        number INTEGER PRIMARY KEY, game TEXT NOT NULL, rev INTEGER NOT NULL, at INTEGER NOT NULL, body TEXT NOT NULL);
CREATE INDEX unfinished_games ON games (code) WHERE finished_at IS NULL;
CREATE INDEX tokens_by_player ON tokens (player, created_at);
CREATE VIEW people AS SELECT id, name, banned, password, created_at FROM players LEFT JOIN accounts ON player = id;
CREATE INDEX leaders ON ratings (category, rating, provisional_from);
CREATE INDEX histories ON results (player);
CREATE INDEX rivalries ON results (player, opponent, half_points);
CREATE INDEX courses ON results (player, category) WHERE category IS NOT NULL;
CREATE VIEW logs AS SELECT game, rev, at, body FROM events UNION ALL SELECT game, rev, at, body FROM recent_moves;
COMMIT;
