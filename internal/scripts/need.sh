#!/bin/sh
# Usage: need.sh [gio] [xvfb] [dbus] [weston] [firefox] [wine] [chromium] [make]
# Installs the system packages that are missing on Debian and Ubuntu, and names
# what is missing elsewhere.
set -eu

if ! command -v go >/dev/null; then
	echo "brio needs Go 1.24 or later on PATH: see https://go.dev/dl" >&2
	exit 1
fi

packages="" programs="" libraries=""
for need in "$@"; do
	case "$need/$(uname)" in
	gio/Linux)
		packages="$packages ca-certificates gcc libc6-dev pkg-config libegl-dev libgles2 libgl1-mesa-dri libvulkan-dev
			libwayland-dev libx11-dev libx11-xcb-dev libxkbcommon-x11-dev libxcursor-dev libxfixes-dev"
		programs="$programs cc pkg-config"
		libraries="egl vulkan wayland-client wayland-cursor wayland-egl x11 x11-xcb xkbcommon xkbcommon-x11 xcursor xfixes"
		;;
	gio/Darwin) programs="$programs cc" ;;
	xvfb/Linux) packages="$packages xvfb xdotool" programs="$programs Xvfb xdotool" ;;
	dbus/Linux) command -v dbus-daemon >/dev/null || packages="$packages dbus" programs="$programs dbus-daemon" ;;
	weston/Linux) packages="$packages weston" programs="$programs weston" ;;
	firefox/Linux) packages="$packages firefox-esr libegl1 libgl1 libgl1-mesa-dri" programs="$programs firefox-esr" ;;
	wine/Linux) packages="$packages wine wine64 binutils libgl1 xauth" programs="$programs wine wineserver ld xvfb-run" ;;
	chromium/* | make/*) command -v "$need" >/dev/null || packages="$packages $need" programs="$programs $need" ;;
	esac
done

missing=""
if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
	for package in $packages; do
		dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
	done
	[ -n "$missing" ] || exit 0
	echo "Installing missing packages:$missing"
	sudo=""
	if [ "$(id -u)" != 0 ]; then
		sudo=sudo
		command -v sudo >/dev/null || { echo "That needs root, and there is no sudo. Install them, then try again." >&2; exit 1; }
	fi
	$sudo apt-get update -qq
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
	exit 0
fi

for program in $programs; do
	command -v "$program" >/dev/null || missing="$missing $program"
done
for library in $libraries; do
	pkg-config --exists "$library" 2>/dev/null || missing="$missing $library(development files)"
done
if [ -n "$missing" ]; then
	echo "Install these with your package manager, then try again:$missing" >&2
	exit 1
fi
