-- One imported table. "format" is the version of the JSON that its planets are stored in.
create table catalog_source (
    name        varchar(255) primary key,
    layout      varchar(20) not null,
    imported_at timestamp with time zone not null,
    planets     integer not null,
    format      integer not null
);

-- Only what the source says is stored. Scores are made on loading, so they always follow the running release.
create table catalog_planet (
    source  varchar(255) not null references catalog_source (name) on delete cascade,
    ordinal integer not null,
    planet  text not null,
    primary key (source, ordinal)
);
