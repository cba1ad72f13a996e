# Read by deploy/build, which sets the variables. No data folder is listed, so
# no upgrade, removal or purge can touch one.
name: ssh-arcade
version: ${VERSION}
arch: ${ARCH}
section: games
maintainer: The SSH Arcade authors <arcade@example.com>
license: MIT
description: |-
  Sokoban and timed mazes over SSH
  A game server that anyone can play on with ssh. It serves on port 23234.
rpm:
  buildhost: localhost
contents:
  - {src: "${BINARY}", dst: /usr/bin/arcade, expand: true, file_info: {mode: 0755}}
  - {src: deploy/arcade-port22, dst: /usr/bin/arcade-port22, file_info: {mode: 0755}}
  - {src: deploy/systemd/ssh-arcade*, dst: /usr/lib/systemd/system/, file_info: {mode: 0644}}
  - {src: deploy/systemd/sysusers.conf, dst: /usr/lib/sysusers.d/ssh-arcade.conf, file_info: {mode: 0644}}
  - {src: deploy/systemd/arcade.env, dst: /etc/ssh-arcade/arcade.env, type: config|noreplace, file_info: {mode: 0640}}
  - {src: deploy/web/Caddyfile, dst: /usr/share/ssh-arcade/Caddyfile, file_info: {mode: 0644}}
  - {src: docs/*.md, dst: /usr/share/doc/ssh-arcade/, file_info: {mode: 0644}}
  - {src: LICENSE, dst: /usr/share/doc/ssh-arcade/copyright, file_info: {mode: 0644}}
scripts:
  postinstall: deploy/package/postinstall
  preremove: deploy/package/preremove
  postremove: deploy/package/postremove
