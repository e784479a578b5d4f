#!/bin/sh
# Remakes the videos beside this script. It needs an ffmpeg with x264, x265, libvpx and Xvid, which
# the one bundled with Preceptor lacks. Tests read the committed files and never run this.
#
# Every frame shows its own number in binary: eight upright bars across the top half, lowest bit at
# the left, white for 1. The bottom half is a moving ramp, so that frames lean on each other.
#
# Options are kept in strings, to be split into words.
# shellcheck disable=SC2086
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# numbered FIRST COUNT RATE MORE_FILTERS OUTPUT_OPTIONS...
numbered() {
  bars="if(lt(Y,H/2),16+219*mod(floor((N+$1)/pow(2,floor(8*X/W))),2),64+mod(X+2*N,128))"
  source="nullsrc=s=128x64:r=$3,format=yuv420p,geq=lum='$bars':cb=128:cr=128,trim=end_frame=$2$4"
  shift 4
  ffmpeg -v error -y -f lavfi -i "$source" "$@"
}
x264="-c:v libx264 -crf 28 -x264-params scenecut=0:b-adapt=0:bframes=3"

numbered 0 200 25 "" $x264:keyint=90 -movflags +faststart h264-long-gop.mp4
numbered 0 120 25 "" $x264:keyint=30:open-gop=1 h264-open-gop.mkv
numbered 0 120 30000/1001 "" $x264:keyint=30 h264-ntsc.mov
numbered 0 120 25 "" $x264:keyint=30 h264-b-frames.avi
numbered 0 120 25 "" $x264:keyint=30:open-gop=1 h264-open-gop.avi
numbered 0 120 25 "" $x264:keyint=30 -output_ts_offset 1234.5 h264-offset.ts
# Frames this small share a packet, so most have no time of their own.
numbered 0 120 25 "" $x264:keyint=30 -f vob h264-untimed.mpg
# The 33-bit clock of a transport stream wraps round at 95,443.7 s.
numbered 0 120 25 "" $x264:keyint=30 -output_ts_offset 95440 h264-clock-wraps.ts
# 60 frames of 40 ms, then 60 of 200 ms.
numbered 0 120 25 ",setpts='if(lt(N,60),N,60+5*(N-60))'" -fps_mode passthrough $x264:keyint=30 \
  h264-variable.mp4
numbered 0 120 25 "" -c:v libx265 -x265-params log-level=none:keyint=30:info=0 hevc.mp4
numbered 0 120 25 "" -c:v libvpx-vp9 -g 30 -crf 40 -b:v 0 vp9.webm
numbered 0 120 25 "" -c:v mpeg2video -g 15 -bf 2 -q:v 8 mpeg2.mpg
numbered 0 120 25 "" -c:v mpeg4 -g 15 -bf 2 -q:v 8 mpeg4.avi
numbered 0 120 25 "" -c:v wmv2 -g 15 -q:v 12 wmv.wmv
numbered 0 40 25 "" -c:v mjpeg -q:v 12 mjpeg.avi

# Xvid packs B-frames in with the frame before. Its last frames come out incomplete, so are cut off.
numbered 0 130 25 "" -c:v libxvid -g 15 -bf 2 -q:v 8 "$work/xvid.avi"
ffmpeg -v error -y -i "$work/xvid.avi" -c copy -frames:v 117 -bsf:v setts=ts=N xvid-packed.avi

# Cut without re-encoding, so an edit list hides frames 0 to 9.
ffmpeg -v error -y -ss 0.4 -i h264-long-gop.mp4 -c copy h264-edit-list.mp4

# Copied out of AVI, so its times are those of decoding.
ffmpeg -v error -y -i h264-b-frames.avi -c copy h264-from-avi.mp4

# Three files end to end, each starting its clock again.
for first in 0 40 80; do numbered $first 40 25 "" $x264:keyint=30 "$work/$first.ts"; done
cat "$work/0.ts" "$work/40.ts" "$work/80.ts" >h264-joined.ts

# The second file's video has another stream id.
numbered 40 40 25 "" $x264:keyint=30 -mpegts_start_pid 0x200 "$work/other.ts"
cat "$work/0.ts" "$work/other.ts" >h264-joined-other-stream.ts

# Each frame weaves two moments, numbered 2n and 2n + 1.
numbered 0 120 50 ",tinterlace=interleave_top,setfield=tff" -flags +ildct+ilme $x264:keyint=30 \
  h264-interlaced.mkv
numbered 0 10 25 ",scale=64:64,setsar=2" $x264 h264-wide-pixels.mp4

# Stored turned, with a note to turn them back.
turned() {
  numbered 0 10 25 ",$2" $x264 "$work/turned.mp4"
  ffmpeg -v error -y -i "$work/turned.mp4" -c copy -metadata:s:v rotate="$1" "h264-turned-$1.mp4"
}
turned 90 transpose=clock
turned 180 hflip,vflip
turned 270 transpose=cclock

# A cover that is wider than the video, and is not flagged as a cover.
numbered 0 40 25 "" -f lavfi -i color=s=256x128:d=0.04 -map 0 -map 1 -c:v:0 libx264 -c:v:1 mjpeg \
  h264-thumbnail.mkv

# Its table of colours comes with the first packet alone.
numbered 0 20 25 ",format=gray,split[a][b];[a]palettegen[p];[b][p]paletteuse" -c:v rawvideo palette.avi

# No frame but the first is a true key frame, and the first is cut off.
numbered 0 120 25 "" -c:v libx264 -crf 28 -threads 1 \
  -x264-params intra-refresh=1:keyint=30:scenecut=0:bframes=0:repeat-headers=1 "$work/refresh.ts"
tail -c +$((188 * 20 + 1)) "$work/refresh.ts" >h264-joined-late.ts

# Ten frames that are twice as wide as high, and then ten square ones.
numbered 0 10 25 "" $x264 "$work/wide.ts"
numbered 10 10 25 ",scale=64:64,setsar=1" $x264 "$work/square.ts"
cat "$work/wide.ts" "$work/square.ts" >h264-shape-change.ts

numbered 0 40 25 "" -c:v mpeg2video -g 15 -bf 2 -q:v 8 mpeg2.mxf
numbered 0 40 25 "" $x264:keyint=15 h264.mxf

# The sound outlasts the picture by two seconds.
numbered 0 50 25 "" -f lavfi -i anullsrc=r=8000:cl=mono:d=4 -c:a flac $x264 h264-long-sound.mkv

# Seven seconds, with a beep for the first tenth of each odd one.
beeping() {
  beeps="aevalsrc='sin(2*PI*1000*t)*gte(mod(t,2),1)*lt(mod(t,2),1.1)':s=$1:d=7"
  shift
  numbered 0 175 25 "" -f lavfi -i "$beeps" "$@"
}
beeping 44100 $x264:keyint=30 -c:a aac -b:a 24k beeps-aac.mp4
beeping 16000 $x264:keyint=30 -c:a mp2 -b:a 16k -output_ts_offset 1234.5 beeps-offset.ts
beeping 48000 $x264:keyint=30 -c:a libopus -b:a 16k beeps-opus.mkv
beeping 8000 -c:v mpeg4 -g 15 -q:v 12 -c:a pcm_mulaw beeps-pcm.avi
beeping 16000 -c:v mpeg2video -g 15 -bf 2 -q:v 12 -c:a mp2 -b:a 16k beeps-mp2.mpg
# Their first four seconds as voice memos, and a video whose sound starts two seconds late.
for memo in m4a mp3 ogg flac aac; do
  ffmpeg -v error -y -i beeps-aac.mp4 -vn -t 4 -ar 11025 -ac 2 beeps.$memo
done
ffmpeg -v error -y -i beeps-aac.mp4 -vn -t 4 -ar 4000 -c:a pcm_u8 beeps.wav
ffmpeg -v error -y -i beeps-opus.mkv -itsoffset 2 -i beeps-opus.mkv -map 0:v -map 1:a -t 6 -c copy beeps-late.mkv

# One orange frame (224, 96, 32), in HD's colour matrix and in JPEG's full range.
orange="-v error -y -f lavfi -i color=0xE06020:s=64x64,format=rgb24 -frames:v 1"
ffmpeg $orange -vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 $x264 orange-709.mp4
ffmpeg $orange -pix_fmt yuvj422p -c:v mjpeg orange-jpeg.avi

ffmpeg -v error -y -f lavfi -i color=s=8208x16 -frames:v 1 $x264 too-wide.mp4
# The least that a frame can take, to be repeated into videos beyond the limits.
ffmpeg -v error -y -f lavfi -i color=s=16x16:r=60 -frames:v 60 $x264 -pat_period 60 -sdt_period 60 second.ts
ffmpeg -v error -y -f lavfi -i anullsrc=r=8000:cl=mono:d=1 sound-only.mp4
