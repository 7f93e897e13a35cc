BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE classes (
	code VARCHAR(16) NOT NULL,
	title TEXT NOT NULL,
	language TEXT NOT NULL,
	seed VARCHAR(64) NOT NULL,
	expires BIGINT NOT NULL,
	progress TEXT NOT NULL,
	students INTEGER NOT NULL,
	version BIGINT NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('PY5GWR3H8X','A talk','en,','ZWRio163KU6XlfdyE228JB7S4hNIl6Im5q9oUCdjiFc',1801506804,'{"current":2,"stages":{"0":{"ballots":[1],"is_open":true,"tallied":0,"is_revealed":false,"detour":""},"1":{"ballots":[2],"is_open":true,"tallied":0,"is_revealed":false,"detour":""},"2":{"ballots":[3,4],"is_open":true,"tallied":1,"is_revealed":false,"detour":""}},"last_ballot":4,"recent_actions":["bd5a9939738640f184f5a78d8d294361","ae8e1144550542b0839d5330ac6f5351","a4a95e92594440238262b4d7738540c3","7f8886913ccd481eaf6363b06c604dab"]}',2,15);
CREATE TABLE devices (
	code VARCHAR(16) NOT NULL,
	number VARCHAR(16) NOT NULL,
	PRIMARY KEY (code, number),
	FOREIGN KEY(code) REFERENCES classes (code) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('PY5GWR3H8X','49T49HPB54TR');
CREATE TABLE sheets (
	code VARCHAR(16) NOT NULL,
	ballot INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	content TEXT NOT NULL,
	arrival BIGINT NOT NULL,
	PRIMARY KEY (code, ballot, seat),
	FOREIGN KEY(code) REFERENCES classes (code) ON DELETE CASCADE
);
INSERT INTO "sheets" VALUES('PY5GWR3H8X',1,1,1,'[0, 0]',3);
INSERT INTO "sheets" VALUES('PY5GWR3H8X',1,2,1,'[1]',5);
INSERT INTO "sheets" VALUES('PY5GWR3H8X',2,1,2,'[0]',7);
INSERT INTO "sheets" VALUES('PY5GWR3H8X',2,2,2,'[1]',8);
INSERT INTO "sheets" VALUES('PY5GWR3H8X',3,1,3,'[0]',10);
INSERT INTO "sheets" VALUES('PY5GWR3H8X',3,2,3,'[1]',11);
INSERT INTO "sheets" VALUES('PY5GWR3H8X',4,1,4,'[1]',14);
CREATE TABLE students (
	code VARCHAR(16) NOT NULL,
	name VARCHAR(32) NOT NULL,
	seat INTEGER NOT NULL,
	PRIMARY KEY (code, name),
	FOREIGN KEY(code) REFERENCES classes (code) ON DELETE CASCADE
);
INSERT INTO "students" VALUES('PY5GWR3H8X','85d865b6bbf2116ee5188869dfea43e8',1);
INSERT INTO "students" VALUES('PY5GWR3H8X','b24f54e9e0b020fa907aea5e4239e9c1',2);
CREATE TABLE talks (
	code VARCHAR(16) NOT NULL,
	content TEXT NOT NULL,
	PRIMARY KEY (code),
	FOREIGN KEY(code) REFERENCES classes (code) ON DELETE CASCADE
);
INSERT INTO "talks" VALUES('PY5GWR3H8X','{"format":"bayesdash-talk","version":1,"title":"A talk","steps":[{"id":"coin","title":"Flip","note":"","minutes":0,"options":["Heads","Tails"],"times":5,"view":"","hide":false,"kind":"outcomes","beliefs":""},{"id":"","title":"","note":"","minutes":0,"options":["Yes","No"],"times":1,"view":"","hide":false,"kind":"groups","groups":["A","B"],"prompts":["",""]},{"id":"","title":"Which?","note":"Secret note","minutes":0,"reason":"Secret reason","view":"/beta?a=777&b=9","kind":"choice","options":["Left","Right"],"right":2}]}');
CREATE INDEX devices_by_number ON devices (number);
CREATE INDEX sheets_by_seat ON sheets (code, seat);
COMMIT;
