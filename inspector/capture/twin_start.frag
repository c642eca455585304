// Goes before a demo's fragment shader; see twin.frag.
#ifdef GL_OES_standard_derivatives
#extension GL_OES_standard_derivatives : enable
#endif

// gl_FragColor itself is only mediump, and a colour kept in it would round differently.
highp vec4 demo_color;

#define main demo_main
#define gl_FragColor demo_color
