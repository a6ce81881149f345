import { Color, ColorManagement, DoubleSide, FrontSide, ShaderMaterial } from "three";

// The shader works on the colours as the page writes them.
ColorManagement.enabled = false;

const VERTEX = `
uniform vec3 tint;
varying vec3 colour;
varying vec3 facing;
varying vec3 toEye;
#ifdef USE_COLOR
  attribute vec3 offset;
  attribute vec2 cover;
  varying vec3 fromPoint;
  varying vec2 covered;
  varying vec3 grain;
#endif
void main() {
  vec4 place = vec4(position, 1.0);
  facing = normal;
  colour = tint;
  #ifdef USE_INSTANCING
    place = instanceMatrix * place;
    facing = mat3(instanceMatrix) * facing;
  #endif
  #ifdef USE_INSTANCING_COLOR
    colour *= instanceColor.rgb;
  #endif
  #ifdef USE_COLOR
    colour *= color.rgb;
    fromPoint = offset;
    covered = cover;
    grain = offset * 5.0 + position * 7.0;
  #endif
  place = modelViewMatrix * place;
  facing = normalMatrix * facing;
  toEye = -place.xyz;
  gl_Position = projectionMatrix * place;
}`;

/**
 * One light, over the viewer's left shoulder. Its smooth fall-off is mixed with three soft bands.
 * The ground also has a round shadow under each piece, and a ragged scorch with embers on wasteland.
 */
const FRAGMENT = `
uniform float gloss;
uniform float glow;
uniform float opacity;
varying vec3 colour;
varying vec3 facing;
varying vec3 toEye;
#ifdef DOUBLE_SIDED
  varying vec3 fromPoint;
  varying vec2 covered;
  varying vec3 grain;
#endif
const vec3 LIGHT = vec3(-0.42, 0.56, 0.714);
void main() {
  vec3 eye = normalize(toEye);
  vec3 normal = normalize(facing);
  vec3 paint = colour;
  vec3 embers = vec3(0.0);
  #ifdef DOUBLE_SIDED
    normal *= sign(dot(normal, eye) + 0.08);
    float away = length(fromPoint);
    float ragged = dot(sin(grain + 1.7 * sin(grain.yzx * 1.3)), vec3(0.333));
    float burnt = covered.y * (1.0 - smoothstep(1.0, 1.45, away + 0.4 * ragged));
    paint *= 1.0 - 0.42 * covered.x * (1.0 - smoothstep(0.8, 1.3, away));
    paint = mix(paint, vec3(0.14, 0.11, 0.1), 0.96 * burnt);
    embers = burnt * vec3(1.0, 0.36, 0.06) * (1.0 - smoothstep(0.0, 0.07, abs(ragged))) * (1.0 - smoothstep(0.3, 1.15, away));
  #endif
  float lit = dot(normal, LIGHT);
  float bands = (smoothstep(-0.05, 0.1, lit) + smoothstep(0.33, 0.48, lit) + smoothstep(0.7, 0.85, lit)) / 3.0;
  float light = mix(max(lit, 0.0), bands, 0.5);
  vec3 shaded = embers + paint * mix(vec3(0.56, 0.55, 0.66), vec3(1.05, 1.03, 0.98), max(light, glow));
  float mirror = max(dot(normal, normalize(LIGHT + eye)), 0.0);
  shaded += gloss * (0.42 * smoothstep(0.962, 0.985, mirror) + 0.16 * pow(mirror, 10.0));
  shaded += vec3(0.16, 0.24, 0.36) * pow(1.0 - abs(dot(normal, eye)), 3.0) * (1.0 - glow);
  gl_FragColor = vec4(shaded, opacity);
}`;

interface Finish {
  tint?: string;
  gloss?: number;
  /** From 0, to 1 for what the light does not shade. */
  glow?: number;
  opacity?: number;
  /** For the ground, whose faces may run either way round. */
  painted?: boolean;
}

export function material({ tint = "#fff", gloss = 0, glow = 0, opacity = 1, painted = false }: Finish) {
  return new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: {
      tint: { value: new Color(tint) },
      gloss: { value: gloss },
      glow: { value: glow },
      opacity: { value: opacity },
    },
    transparent: opacity < 1,
    vertexColors: painted,
    side: painted ? DoubleSide : FrontSide,
  });
}
