# Earthshade on PostgreSQL, on 127.0.0.1:8080. See docs/deployment.md.
name: earthshade

services:
  earthshade:
    image: earthshade
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      EARTHSHADE_DATABASE_URL: jdbc:postgresql://database:5432/earthshade
      EARTHSHADE_DATABASE_USER: earthshade
      EARTHSHADE_DATABASE_PASSWORD: ${EARTHSHADE_DATABASE_PASSWORD:?set it in deploy/.env}
    env_file:
      - path: .env
        required: false
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      database:
        condition: service_healthy
    read_only: true
    # ONNX Runtime loads its library from here.
    tmpfs:
      - /tmp:exec,mode=1777,size=2g
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 6g
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: earthshade
      POSTGRES_PASSWORD: ${EARTHSHADE_DATABASE_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the server that first creates the database listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=earthshade]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  database:
