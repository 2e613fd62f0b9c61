-- One star's upload. JSON columns carry their own format version.
create table submission (
    id           varchar(32) primary key,
    owner_hash   varchar(64) not null,
    batch_id     varchar(32),
    name         varchar(200) not null,
    request      text not null,
    summary      text,
    created_at   timestamp with time zone not null,
    public_id    varchar(32) unique,
    published_at timestamp with time zone,
    author       varchar(200),
    note         varchar(2000),
    hidden       boolean not null
);
create index submission_by_owner on submission (owner_hash, created_at);
create index submission_by_batch on submission (batch_id);
create index submission_by_age on submission (created_at);
create index submission_by_publication on submission (published_at);

-- Work on a submission, and its one result.
create table job (
    id            varchar(32) primary key,
    submission_id varchar(32) not null references submission (id) on delete cascade,
    kind          varchar(20) not null,
    status        varchar(20) not null,
    stage         varchar(20),
    fraction      double precision not null,
    tries         integer not null,
    result        text,
    unique (submission_id, kind)
);
create index job_by_status on job (status);

-- Uploaded files and plotted series, in pieces, so that none has to fit in memory.
create table chunk (
    submission_id varchar(32) not null references submission (id) on delete cascade,
    part          varchar(20) not null,
    ordinal       integer not null,
    bytes         bytea not null,
    primary key (submission_id, part, ordinal)
);

-- The table that db-scheduler requires.
create table scheduled_tasks (
    task_name            varchar(100) not null,
    task_instance        varchar(100) not null,
    task_data            bytea,
    execution_time       timestamp with time zone not null,
    picked               boolean not null,
    picked_by            varchar(255),
    last_success         timestamp with time zone,
    last_failure         timestamp with time zone,
    consecutive_failures integer,
    last_heartbeat       timestamp with time zone,
    version              bigint not null,
    priority             smallint,
    primary key (task_name, task_instance)
);
create index scheduled_tasks_by_priority on scheduled_tasks (priority desc, execution_time);
create index scheduled_tasks_by_heartbeat on scheduled_tasks (last_heartbeat);
