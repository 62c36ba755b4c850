# Runs pick as a user does. Each test has a directory of its own.

set(RAUM_BUNNY "" CACHE FILEPATH "bunny.obj from glmark2's models, to test the examples on")

function(test_pick name status pattern)
    test_example(pick ${name} ${status} "${pattern}" ${ARGN})
endfunction()

# The size is odd, so the middle pixel's ray goes through the middle of the mesh.
function(test_pick_file name file text status pattern)
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/runs/${name}/${file}" "${text}")
    test_pick(${name} ${status} "${pattern}" --mesh "${file}" --size 101 101 ${ARGN})
endfunction()

function(test_pick_obj name text status pattern)
    test_pick_file(${name} in.obj "${text}" ${status} "${pattern}" ${ARGN})
endfunction()

# `text`, up to the last `mark` in it, is refused.
function(test_pick_cut name file text mark pattern)
    string(FIND "${text}" "${mark}" length REVERSE)
    string(SUBSTRING "${text}" 0 ${length} text)
    test_pick_file(${name} ${file} "${text}" 1 "^pick: ${file}: ${pattern}")
endfunction()

# Sets `cube` to the cube from `low` to `high` on each axis. Its far face comes first, and then its near one.
function(make_cube low high)
    set(text "")
    foreach(z ${low} ${high})
        string(APPEND text "v ${low} ${low} ${z}\nv ${high} ${low} ${z}\nv ${high} ${high} ${z}\nv ${low} ${high} ${z}\n")
    endforeach()
    set(cube "${text}f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n" PARENT_SCOPE)
endfunction()

string(ASCII 239 187 191 byte_order_mark)

# The eye is along (2, 1, 5), so its ray meets z = 1 at (0.4, 0.2), after sqrt(3) / sin(15 degrees) - sqrt(1.2).
set(on_cube "12 triangles.*triangle  2\npoint     0.4 0.2 1\ndistance  5.5967\n")
make_cube(-1 1)
test_pick_obj(cube "${cube}" 0 "${on_cube}back end  [a-z]+")
test_pick_obj(miss "${cube}" 0 "pixel     0 100\ntriangle  none\n" --pixel 0 100)
# The answers are from the slabs of each turned cube, in double precision and without raum.
test_pick_obj(instances "${cube}" 0 "instance  4 of 9\ntriangle  [01]\npoint     -0.2456 0.5736 -1\ndistance  17.8638\n"
    --instances 9)
test_pick_obj(instance_in_front "${cube}" 0 "instance  10 of 16\ntriangle  [89]\npoint     -0.036[89] 1 0.7974\n"
    --instances 16)
string(REPLACE "f 4 3" "v 1e30 0 0\nv 90 0 0\np 10\nl 1 10 2\nf 4 3" text "${cube}")
test_pick_obj(points_and_lines "${text}" 0 "${on_cube}")
string(REPLACE "\n" "\r\n" text "${byte_order_mark}# A cube\n${cube}")
test_pick_obj(windows_text "${text}" 0 "${on_cube}")
string(REPLACE "f 5 6 7 8" "f 5 6 \\\r\n7 8" text "${text}")
string(REPLACE "v 1 1 1" "v 1 1 \\\r\n  1" text "${text}")
test_pick_obj(continued_lines "${text}" 0 "${on_cube}")
test_pick_obj(byte_order_mark "${byte_order_mark}${cube}" 0 "${on_cube}")
string(REPLACE "\n" " # A comment\n \t" text "${cube}")
test_pick_obj(indented_with_comments "${text}" 0 "${on_cube}")
string(REPLACE "\n" "\r" text "# A cube\n${cube}")
test_pick_obj(carriage_returns "${text}" 0 "${on_cube}")
string(REPLACE "f 5 6 7 8" "f -4 -3 -2 -1" text "${cube}")
test_pick_obj(relative_indices "${text}" 0 "${on_cube}")
string(REPLACE "f 5 6 7 8" "usemtl b\nf 5 6 7 8\nusemtl a" text "mtllib absent.mtl\nusemtl a\n${cube}")
test_pick_obj(missing_materials "${text}" 0 "${on_cube}")
test_pick_file(awkward_name "meine Würfel/第 1.OBJ" "${cube}" 0 "${on_cube}")
make_cube(-1e30 1e30)
test_pick_obj(huge "${cube}" 0 "triangle  2\npoint     4e.29 2e.29 1e.30\ndistance  5.5967e.30\n")
make_cube(-1e-30 1e-30)
test_pick_obj(tiny "${cube}" 0 "triangle  2\npoint     4e-31 2e-31 1e-30\ndistance  5.5967e-30\n")
make_cube(999 1001)
test_pick_obj(off_centre "${cube}" 0 "triangle  2\npoint     1000.4 1000.2 1001\ndistance  5.5967\n")

# Each format holds the triangle (-1, -1), (1, -1), (1, 1) twice: at z = 3, and then at z = 5. They have the bounds of
# a cube, so the ray is the cube's. In glTF and FBX they are one mesh, which two nodes scale, turn and move.
set(on_second "2 triangles.*triangle  1\npoint     0.4 0.2 5\ndistance  5.5967\n")

set(stl "solid pair\n")
foreach(z 3 5)
    string(APPEND stl "facet normal 0 0 1\n outer loop\n"
        "  vertex -1 -1 ${z}\n  vertex 1 -1 ${z}\n  vertex 1 1 ${z}\n endloop\nendfacet\n")
endforeach()
string(APPEND stl "endsolid pair\n")

set(ply [[ply
format ascii 1.0
element vertex 6
property float x
property float y
property float z
element face 2
property list uchar int vertex_indices
end_header
-1 -1 3
1 -1 3
1 1 3
-1 -1 5
1 -1 5
1 1 5
3 0 1 2
3 3 4 5
]])

# The buffer is the triangle at z = 0. The last node gives it a quarter turn, and its parent mirrors it back.
set(gltf [[{
"asset": {"version": "2.0"},
"scene": 0,
"scenes": [{"nodes": [0, 1]}],
"nodes": [
    {"mesh": 0, "translation": [0, 0, 3]},
    {"children": [2], "translation": [0, 0, 1], "scale": [-1, 1, 2]},
    {"mesh": 0, "translation": [0, 0, 2], "rotation": [0, 0, -0.70710678, 0.70710678]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}, {"attributes": {"POSITION": 0}, "mode": 0}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [-1, -1, 0], "max": [1, 1, 0]}],
"bufferViews": [{"buffer": 0, "byteLength": 36}],
"buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AACAvwAAgL8AAAAAAACAPwAAgL8AAAAAAACAPwAAgD8AAAAA"}]
}
]])

set(fbx [[; FBX 7.4.0 project file
FBXHeaderExtension: {
    FBXVersion: 7400
}
Objects: {
    Geometry: 1, "Geometry::triangle", "Mesh" {
        Vertices: *9 {
            a: -1,-1,0,1,-1,0,1,1,0
        }
        PolygonVertexIndex: *3 {
            a: 0,1,-3
        }
    }
    Model: 2, "Model::far", "Mesh" {
        Properties70: {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,0,3
        }
    }
    Model: 3, "Model::parent", "Null" {
        Properties70: {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,0,1
            P: "Lcl Scaling", "Lcl Scaling", "", "A",-1,1,2
        }
    }
    Model: 4, "Model::near", "Mesh" {
        Properties70: {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,0,2
            P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,-90
        }
    }
}
Connections: {
    C: "OO",2,0
    C: "OO",3,0
    C: "OO",4,3
    C: "OO",1,2
    C: "OO",1,4
}
]])

foreach(format fbx gltf ply stl)
    test_pick_file(${format} in.${format} "${${format}}" 0 "${on_second}")
    string(TOUPPER ${format} capitals)
    string(REPLACE "\n" "\r\n" text "${${format}}")
    test_pick_file(${format}_from_windows "Mein Stück.${capitals}" "${text}" 0 "${on_second}")
    test_pick_file(${format}_byte_order_mark in.${format} "${byte_order_mark}${${format}}" 1 "a byte order mark")
    test_pick_file(${format}_empty in.${format} "" 1 "^pick: in.${format}: the file is empty")
endforeach()

test_pick_cut(fbx_cut in.fbx "${fbx}" "Model: 4" ".*end of file")
test_pick_cut(gltf_cut in.gltf "${gltf}" "\"meshes" "damaged, cut short")
test_pick_cut(ply_cut_in_header in.ply "${ply}" "property list" "the file is cut short")
test_pick_cut(ply_cut_in_faces in.ply "${ply}" "3 3 4 5" "the file is cut short")
test_pick_cut(stl_cut_in_second_solid in.stl "${stl}${stl}" "facet normal" "the file is cut short")
test_pick_cut(stl_cut in.stl "${stl}" "facet normal" "the file is cut short")

set(not_finite "a coordinate is not finite")
string(REPLACE "1,1,0\n" "1,1e39,0\n" text "${fbx}")
test_pick_file(fbx_not_finite in.fbx "${text}" 1 "${not_finite}")
string(REPLACE "[0, 0, 2]" "[0, 0, 3e38]" text "${gltf}")
test_pick_file(gltf_not_finite in.gltf "${text}" 1 "${not_finite}")
foreach(format ply stl)
    string(REPLACE "1 1 5" "1 nan 5" text "${${format}}")
    test_pick_file(${format}_not_finite in.${format} "${text}" 1 "${not_finite}")
endforeach()

set(no_triangles "the file has no triangles")
string(REPLACE "0,1,-3" "0,-2,-3" text "${fbx}")
test_pick_file(fbx_no_triangles in.fbx "${text}" 1 "${no_triangles}")
string(REPLACE "0}}," "0}, \"mode\": 3}," text "${gltf}")
test_pick_file(gltf_no_triangles in.gltf "${text}" 1 "${no_triangles}")
string(REGEX REPLACE "element face.*indices\n|3 . . .\n" "" text "${ply}")
test_pick_file(ply_no_triangles in.ply "${text}" 1 "contains no faces")
test_pick_file(stl_no_triangles in.stl "solid nothing\nendsolid nothing\n" 1 "contains no vertices")

string(REGEX REPLACE "data:[^\"]*" "absent.bin" text "${gltf}")
test_pick_file(gltf_missing_buffer in.gltf "${text}" 1 "could not open .*absent.bin")
string(REPLACE "3 3 4 5" "3 3 4 6" text "${ply}")
test_pick_file(ply_index_past_end in.ply "${text}" 1 "out of range")

test_pick(landscape 0 "landscape, 6272 triangles\npixel     480 320\ntriangle  [0-9]+\n")
test_pick(help 0 "--mesh FILE" --help)

set(corners "v 0 0 0\nv 1 0 0\nv 0 1 0\n")
test_pick(missing_file 1 "^pick: absent.obj: cannot read: No such file" --mesh absent.obj)
test_pick(directory 1 "^pick: \\.: cannot read" --mesh .)
test_pick(unwritable 1 "^pick: absent/a.png: cannot write: No such file" --size 8 8 --output absent/a.png)
test_pick_file(unknown_format in.txt "Nothing-like-a-model\n" 1 "in.txt: .*No suitable reader")
test_pick_obj(empty_file "" 1 "in.obj: the file is empty")
test_pick_obj(no_faces "${corners}" 1 "in.obj: .*contains no faces")
test_pick_obj(only_lines "${corners}l 1 2 3\n" 1 "in.obj: ${no_triangles}")
test_pick_obj(nan_vertex "${corners}v 0 nan 0\nf 1 2 4\n" 1 "in.obj: ${not_finite}")
test_pick_obj(overflow "${corners}v 1e39 0 0\nf 1 2 4\n" 1 "in.obj: ${not_finite}")
test_pick_obj(zero_index "${corners}f 0 1 2\n" 1 "in.obj: .*Invalid face index")
test_pick_obj(index_past_end "${corners}f 1 2 4\n" 1 "in.obj: .*vertex index out of range")
test_pick_obj(index_before_start "${corners}f 1 2 -4\n" 1 "in.obj: .*vertex index out of range")
test_pick_cut(obj_cut in.obj "${cube}" " 5 8" "damaged, cut short")
test_pick_obj(no_size "${corners}f 2 2 2\n" 1 "in.obj: the mesh has no size")

test_pick(pixel_past_edge 2 "pixel 960 0 is outside the image: X runs from 0 to 959" --pixel 960 0)
test_pick(pixel_negative 2 "pixel 5 -1 is outside the image" --pixel 5 -1)
test_pick(pixel_fraction 2 "not convert: --pixel = 1.5" --pixel 1.5 2)
test_pick(pixel_alone 2 "--pixel.*2" --pixel 5)
test_pick(no_instances 2 "--instances.*1 to 1000000" --instances 0)
test_pick(size_zero 2 "--size.*1 to 4096" --size 0 5)
test_pick(unknown_flag 2 "not expected: --colour" --colour)

# The answers are from a Möller-Trumbore test of every triangle, in double precision and without raum.
if(RAUM_BUNNY)
    test_pick(bunny_flank 0 "69666 triangles.*triangle  18815\npoint     0.6933 -0.3746 0.493\ndistance  4.615[67]\n"
        --mesh ${RAUM_BUNNY} --pixel 600 450)
    test_pick(bunny_ear 0 "triangle  63045\npoint     -0.2271 0.813[12] 0.0048\ndistance  5.1989\n"
        --mesh ${RAUM_BUNNY} --pixel 430 130)
endif()
