#!/bin/sh
# Runs the command as pyramid-race.service does: with the site's settings, and as the site's user.
# Run as root itself, the command would find an empty site, or leave files that the site cannot open.
set -ae
PYRAMID_DATA_DIR=/var/lib/pyramid-race
. /etc/pyramid-race.env
exec /usr/sbin/runuser -u pyramid-race -- /opt/pyramid-race/venv/bin/pyramid-race "$@"
