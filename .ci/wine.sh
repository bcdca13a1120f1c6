# shellcheck shell=bash
# A private Windows for `.ci/cross`: Wine, with a screen of its own and a file for a sound card.

wine=/usr/lib/wine/wine64

# Makes it anew in the folder $1. It lasts until the shell exits.
start_wine() {
    rm -rf "$1"
    mkdir -p "$1"
    export WINEPREFIX=$1 WINEDEBUG=-all LC_ALL=C.UTF-8 ALSA_CONFIG_PATH=$1/alsa.conf
    # Nothing is to be downloaded, put in the user's menus, or heard in the room.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winepulse.drv='
    echo "pcm.!default { type file; slave.pcm { type null }; file \"$1/drive_c/heard.raw\"; format raw }" >"$ALSA_CONFIG_PATH"

    start_screen "$1"
    $wine wineboot --init 2>"$1/boot.log"
    add_random_numbers "$1/drive_c/windows/system32/bcryptprimitives.dll"
    # A display scale of 150%, of which this screen's width is no whole multiple.
    $wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
    wineserver --wait
    # Otherwise all of Wine would start again for each command, and hold on to its pipes.
    wineserver --persistent
    $wine wineboot 2>>"$1/boot.log"
}

start_screen() {
    local number=70
    while [[ -e /tmp/.X11-unix/X$number ]]; do ((++number)); done
    export DISPLAY=:$number
    mkfifo "$1/ready"
    Xvfb "$DISPLAY" -displayfd 3 -screen 0 2560x1440x24 -noreset -nocursor 3>"$1/ready" 2>/dev/null &
    screen=$!
    trap 'wineserver --kill || true; kill "$screen"' EXIT
    read -r <"$1/ready" || fail "cannot start a screen as $DISPLAY"
    # It ends with the screen.
    openbox &>/dev/null &
}

# Rust needs this library, which Windows 10 has and Wine 8 lacks.
add_random_numbers() {
    [[ -f $1 ]] || x86_64-w64-mingw32-gcc -shared -o "$1" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
}
