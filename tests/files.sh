#!/usr/bin/env bash
# Files as people bring them. The second argument is the folder of the asset generators.
generators=$(realpath "$2")
wedge=$(realpath "$(dirname "$0")/data/wedge.json")
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
faults=$tests/data/faults models=/usr/share/assimp/models

shot() { demo "$2" --size 200x150 --screenshot "$1" "${@:3}"; }

"$generators/make-teapot" teapot.json
shot made.png teapot --model teapot.json
shot built-in.png teapot
same made.png built-in.png 2 0.1

cp teapot.json 'čajník żółw 茶壶.json'
shot named.png teapot --model 'čajník żółw 茶壶.json'
same named.png made.png
: >'pusty plik 空.json'
refuses 1 'pusty plik 空.json: the file is empty' shot x.png teapot --model 'pusty plik 空.json'
head -c 5000 teapot.json >cut.json
refuses 1 "cut.json: line" shot x.png teapot --model cut.json
refuses 1 "made.png: a model must be JSON" shot x.png teapot --model made.png
refuses 1 "teapot.json: not an image" shot x.png teapot --texture teapot.json
refuses 1 "a folder" shot x.png teapot --model .
truncate -s 513M huge.json
refuses 1 "limit of 512 MB" shot x.png teapot --model huge.json

# One pair of triangles in every format. OBJ and PLY count v from the bottom.
cp "$wedge" l.json
printf 'v 0 0 0\nv 2 0 0\nv 0 1 0\nv 0 3 1\nvt 0 0\nvt 1 0\nvt 0 0.25\nvt 0 0.75\nf 1/1 2/2 3/3\nf 3/3 2/2 4/4\n' >L.OBJ
{
    printf 'ply\nformat ascii 1.0\nelement vertex 4\n' && printf 'property float %s\n' x y z s t
    printf 'element face 2\nproperty list uchar int vertex_indices\nend_header\n'
    printf '0 0 0 0 0\n2 0 0 1 0\n0 1 0 0 0.25\n0 3 1 0 0.75\n3 0 1 2\n3 2 1 3\n'
} >l.ply
facet() { printf 'facet normal 0 0 0\nouter loop\nvertex %s\nvertex %s\nvertex %s\nendloop\nendfacet\n' "$@"; }
{ echo solid l && facet "0 0 0" "2 0 0" "0 1 0" "0 1 0" "2 0 0" "0 3 1" && echo endsolid l; } >l.stl

# The glTF holds it mirrored and half as tall, and two nested nodes put that right.
data=$(python3 -c 'import base64, struct
print(base64.b64encode(struct.pack("<20f6H", 0,0,0, -2,0,0, 0,.5,0, 0,1.5,1, 0,1, 1,1, 0,.75, 0,.25, 2,1,0, 3,1,2)).decode())')
cat >l.gltf <<JSON
{"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"scale":[-1,1,1],"children":[1]},{"scale":[1,2,1],"translation":[5,0,0],"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"indices":2}]}],
"buffers":[{"byteLength":92,"uri":"data:application/octet-stream;base64,$data"}],
"bufferViews":[{"buffer":0,"byteLength":92}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
{"bufferView":0,"byteOffset":48,"componentType":5126,"count":4,"type":"VEC2"},
{"bufferView":0,"byteOffset":80,"componentType":5123,"count":6,"type":"SCALAR"}]}
JSON
shot expected.png teapot --solids off --faces front --model l.json
for file in L.OBJ l.ply l.gltf; do
    shot found.png teapot --solids off --faces front --model "$file"
    same found.png expected.png 2 0.05
done
shot expected.png oit --lighting off --model l.json
shot found.png oit --lighting off --model l.stl
same found.png expected.png

sed 's/3 2 1 3/3 2 1 9/' l.ply >range.ply
sed 's/v 2 0 0/v nan 0 0/' L.OBJ >nan.obj
head -c -12 l.ply >cut.ply
head -c -60 l.stl >cut.stl
head -c 300 l.gltf >cut.gltf
cp made.png picture.glb
cp "$models"/glTF2/IndexOutOfRange/* .
for file in IndexOutOfRange.gltf range.ply nan.obj cut.ply cut.stl cut.gltf picture.glb; do
    refuses 1 "$file: " shot x.png teapot --model "$file"
done

for file in OBJ/spider.obj STL/Spider_binary.stl PLY/cube_binary.ply glTF2/BoxTextured-glTF-Binary/BoxTextured.glb; do
    demo oit --size 200x150 --method bsp --model "$models/$file" --report --json |
        jq -e '.max_layers >= 2 and .wrong_pixels < 30' >/dev/null || fail "$file"
done

"$generators/make-knot" knot.json 5000
for method in bsp peel; do
    demo oit --size 400x300 --yaw 40 --method $method --model knot.json --report --json |
        jq -e '.max_layers >= 4 and .wrong_pixels < 0.0005 * .pixels' >/dev/null || fail "the knot by $method"
done

# One grey picture, 33x17, as each kind of file, under mipmaps and REPEAT.
convert -size 33x17 xc:gray20 -fill gray80 +antialias -draw 'rectangle 0,0 15,7' -depth 8 PNG24:rgb.png
shot expected.png cube --blend off --lighting off --texture rgb.png
[[ $(convert expected.png -format '%[fx:round(255*p{80,55}.r)] %[fx:round(255*p{120,95}.r)]' info:) == "204 51" ]] ||
    fail "a texture with odd sides"
convert rgb.png -define png:color-type=0 grey.png
convert rgb.png -define png:color-type=4 grey-alpha.png
for file in PNG8:palette.png PNG64:deep.png GIF:a.gif BMP3:a.bmp PPM:a.ppm; do
    convert rgb.png "$file"
done
for file in grey.png grey-alpha.png palette.png deep.png a.gif a.bmp a.ppm; do
    shot found.png cube --blend off --lighting off --texture "$file"
    same found.png expected.png
done

# A photo in each of EXIF's eight orientations, against ImageMagick's reading of it.
convert rgb.png -quality 100 photo.jpg
for way in 1 2 3 4 5 6 7 8; do
    {
        printf '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0%b\0\0\0\0\0\0' "\\x0$way"
        tail -c +3 photo.jpg
    } >turned.jpg
    convert turned.jpg -auto-orient upright.png
    shot expected.png quads --blend off --texture upright.png
    shot found.png quads --blend off --texture turned.jpg
    same found.png expected.png 4
done
convert "$faults/exif.png" -rotate "$(python3 -c 'import sys
png = open(sys.argv[1], "rb").read()
note = png[png.index(b"eXIf"):]
tag = b"\x01\x12\x00\x03\0\0\0\x01\0" if b"MM" in note[:12] else b"\x12\x01\x03\0\x01\0\0\0"
print({3: 180, 6: 90, 8: 270}[note[note.index(tag) + len(tag)]])' "$faults/exif.png")" -strip upright.png
shot expected.png quads --blend off --texture upright.png
shot found.png quads --blend off --texture "$faults/exif.png"
same found.png expected.png

# What stb_image would misread.
convert -size 512x512 gradient:red-blue -depth 16 deep.ppm
convert deep.ppm -colorspace gray -depth 16 deep.pgm
convert deep.ppm -depth 16 deep.psd
printf 'P6 # 255\n1 1\n15\n\17\0\0' >dim.ppm
refuses 1 "not 65535" shot x.png quads --texture deep.ppm
refuses 1 "not 65535" shot x.png quads --texture deep.pgm
refuses 1 "not 15" shot x.png quads --texture dim.ppm
refuses 1 "16 bits a channel" shot x.png quads --texture deep.psd

# A model wears its own texture unless it is given one; either can be flipped.
cp "$faults/red-over-blue.png" worn.png
printf 'newmtl m\nmap_Kd C:\\Users\\me\\worn.png\n' >worn.mtl
{ printf 'mtllib worn.mtl\nusemtl m\n' && cat "$faults/uv-reference.obj"; } >worn.obj
top_is() {
    demo teapot --step 2 --pitch 0 --probe 400,220 --json "${@:2}" | jq -e ".final == $1" >/dev/null || fail "the top of ${*:2}"
}
convert -size 2x2 xc:lime lime.png
top_is "[1, 0, 0, 1]" --model worn.obj
top_is "[0, 0, 1, 1]" --model worn.obj --flip-y on
top_is "[0, 1, 0, 1]" --model worn.obj --texture lime.png
[[ $(shot x.png oit --model worn.obj 2>&1) == "blendlab-oit: worn.obj: left out: its texture" ]] || fail "no word of the texture"

# Half of it is textured, and the other half keeps its colour, whichever texture is worn.
printf 'newmtl worn\nmap_Kd lime.png\nnewmtl bare\nKd 1 0 1\n' >half.mtl
printf 'mtllib half.mtl\nv 0 -1 0\nv 0 1 0\nv -1 0 0\nv 1 0 0\nvt 0 0\nusemtl worn\nf 1/1 2/1 3/1\nusemtl bare\nf 1/1 4/1 2/1\n' >half.obj
corners=$(python3 -c 'import base64, struct; print(base64.b64encode(struct.pack("18f", 0,-1,0, 0,1,0, -1,0,0, 0,-1,0, 1,0,0, 0,1,0)).decode())')
jq -n --arg corners "$corners" '{asset: {version: "2.0"}, images: [{uri: "lime.png"}], textures: [{source: 0}],
    buffers: [{byteLength: 72, uri: "data:application/octet-stream;base64,\($corners)"}], bufferViews: [{buffer: 0, byteLength: 72}],
    accessors: [0, 36] | map({bufferView: 0, byteOffset: ., componentType: 5126, count: 3, type: "VEC3"}),
    materials: [{baseColorTexture: {index: 0}}, {baseColorFactor: [1, 0, 1, 1]}] | map({pbrMetallicRoughness: .}),
    meshes: [{primitives: [0, 1] | map({attributes: {POSITION: .}, material: .})}], nodes: [{mesh: 0}], scenes: [{nodes: [0]}]}' >half.gltf
halves() { for x in 350 450; do demo teapot --step 2 --pitch 0 --probe $x,300 --json "$@" | jq -jc .final; done; }
convert -size 2x2 xc:blue blue.png
for file in half.obj half.gltf; do
    [[ $(halves --model $file) == '[0,1,0,1][1,0,1,1]' ]] || fail "$file: $(halves --model $file)"
    [[ $(halves --model $file --texture blue.png) == '[0,0,1,1][1,0,1,1]' ]] || fail "$file with --texture"
done

# Each part has its own texture, alpha mode and wrap mode.
printf 'newmtl worn\nmap_Kd lime.png\nnewmtl bare\nmap_Kd blue.png\n' >half.mtl
[[ $(halves --model half.obj) == '[0,1,0,1][0,0,1,1]' ]] || fail "two textures: $(halves --model half.obj)"
shows_at() { # the model, and then pixels: 1 for each that it covers, and 0 for each that is still the background
    shot cut.png teapot --solids off --alpha 1 --pitch 0 --model "$faults/$1"
    for pixel in "${@:2}"; do convert cut.png -format "%[fx:p{$pixel}.intensity>0]" info:; done
}
[[ $(shows_at atlas-opaque-then-mask.gltf 71,75 50,53 129,75 150,53) == 1110 ]] || fail "not a square and a disc"
[[ $(shows_at clamp.gltf 100,75 72,75 100,47) == 100 ]] || fail "not one disc"
jq '.materials[0] += {alphaMode: "BLEND"} | .materials[1].pbrMetallicRoughness.baseColorFactor = [0, 0, 1, 1] | .meshes[0].primitives[1] += {attributes: {POSITION: 0}} |
    .materials[0].pbrMetallicRoughness = {baseColorFactor: [1, 0, 0, 0.4]}' half.gltf >glass-first.gltf
demo teapot --solids off --alpha 1 --pitch 0 --model glass-first.gltf --probe 400,300 --json |
    jq -e '.final[:3] == [0.4, 0, 0.6]' >/dev/null || fail "the part that blends is not drawn last"

shot expected.png teapot --model "$models/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb"
shot found.png teapot --model "$models/glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf"
same found.png expected.png
shot expected.png teapot --model "$models/glTF2/BoxTextured-glTF/BoxTextured.gltf"
differ found.png expected.png # this one mirrors its image, and the others repeat it
shot found.png teapot --model "$models/glTF2/BoxTextured-glTF/BoxTextured.gltf" --texture lime.png
differ found.png expected.png
demo oit --model "$faults/opacity.gltf" --method unsorted --alpha 0.8 --lighting off --pitch 0 --probe 400,300 --json |
    jq -e '.fragments[0].source == [1, 0, 0, 0.2]' >/dev/null || fail "--alpha times the opacity"

# Shaders of one's own must not make the inspector misjudge.
reports() { demo "${@:2}" --size 400x300 --report --json | jq -e "$1" >/dev/null || fail "${*:2}: not $1"; }
reports '.max_layers > 2 and .unexplained_pixels == 0' teapot --shaders "$faults/guarded-extension"
mkdir -p swapped/oit && sed 's/v_color.rgb/v_color.bgr/' "$tests/../shaders/oit/glass.frag" >swapped/oit/glass.frag
reports '.wrong_pixels < 30' oit --shaders swapped
for method in peel hashed weighted bsp; do
    shot expected.png oit --method $method
    shot found.png oit --method $method --shaders swapped
    differ found.png expected.png
done

ln worn.png link.png
refuses 1 "would overwrite" shot link.png teapot --texture worn.png
refuses 1 "would overwrite" shot worn.png teapot --model worn.obj
cmp worn.png "$faults/red-over-blue.png"

# Limits are checked before the memory is asked for.
sed 's/"data:[^"]*"/"huge.json"/' l.gltf >external.gltf
refuses 1 "limit of 512 MB" shot x.png teapot --model external.gltf
{ head -c 80 /dev/zero && printf '\x41\x4b\x4c\0'; } >many.stl && truncate -s 250000134 many.stl
refuses 1 "limit of 5,000,000" shot x.png teapot --model many.stl
