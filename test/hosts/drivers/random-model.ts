// A vision model of Gemma 3's shape with random weights, as a GGUF file. It sees nothing, but Ollama runs it.
const WIDTH = 8
const HEAD = 32
const PATCH = 2
const PATCHES = 16
/** Ollama marks an image with the last two of Gemma's token ids, whatever the vocabulary. */
const TOKEN_IDS = 256_001
const ALIGNMENT = 32
const TYPE = { uint: 4, int: 5, float: 6, text: 8, list: 9 }
const TOKEN = { normal: 1, unknown: 2, control: 3, byte: 6 }

const bytesOf = (numbers) => Buffer.from(numbers.buffer)
const size = (value) => bytesOf(BigUint64Array.of(BigInt(value)))
const ENCODE = {
  uint: (value) => bytesOf(Uint32Array.of(value)),
  int: (value) => bytesOf(Int32Array.of(value)),
  float: (value) => bytesOf(Float32Array.of(value)),
  text: (value) => Buffer.concat([size(Buffer.byteLength(value)), Buffer.from(value)]),
}
const one = (type, value) => [ENCODE.uint(TYPE[type]), ENCODE[type](value)]
const list = (type, values) => [
  ...[TYPE.list, TYPE[type]].map(ENCODE.uint),
  size(values.length),
  ...values.map(ENCODE[type]),
]
const padded = (bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT)
const times = (length, make) => Array.from({ length }, (_, index) => make(index))
const each = (names, shape) => names.map((name) => [name, shape])

const TOKENS = [
  ...each(["<pad>", "<eos>", "<bos>"], TOKEN.control),
  ["<unk>", TOKEN.unknown],
  ...times(256, (byte) => [`<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`, TOKEN.byte]),
]

const TEXT_SIZES = {
  block_count: 1,
  context_length: 2048,
  embedding_length: WIDTH,
  feed_forward_length: WIDTH,
  "attention.head_count": 1,
  "attention.head_count_kv": 1,
  "attention.key_length": HEAD,
  "attention.value_length": HEAD,
  "attention.sliding_window": 512,
}
const VISION_SIZES = {
  "vision.block_count": 1,
  "vision.embedding_length": WIDTH,
  "vision.attention.head_count": 1,
  "vision.image_size": PATCH * PATCHES,
  "vision.patch_size": PATCH,
  "vision.num_channels": 3,
}

const BLOCK_NORMS = ["attn_norm", "post_attention_norm", "ffn_norm", "post_ffw_norm"]
const TEXT_TENSORS = [
  ["token_embd.weight", [WIDTH, TOKEN_IDS]],
  ["output.weight", [WIDTH, TOKENS.length]],
  ["output_norm.weight", [WIDTH]],
  ...[
    ...each(BLOCK_NORMS, [WIDTH]),
    ...each(["attn_q", "attn_k", "attn_v"], [WIDTH, HEAD]),
    ...each(["attn_q_norm", "attn_k_norm"], [HEAD]),
    ["attn_output", [HEAD, WIDTH]],
    ...each(["ffn_up", "ffn_gate", "ffn_down"], [WIDTH, WIDTH]),
  ].map(([name, shape]) => [`blk.0.${name}.weight`, shape]),
]
const VISION_TENSORS = [
  ["v.patch_embedding", [PATCH, PATCH, 3, WIDTH]],
  ["v.position_embedding", [WIDTH, PATCHES ** 2]],
  ...each(["v.post_layernorm", "v.blk.0.layer_norm1", "v.blk.0.layer_norm2", "mm.mm_soft_emb_norm"], [WIDTH]),
  ...["attn_q", "attn_k", "attn_v", "attn_output", "mlp.fc1", "mlp.fc2"].map((name) => [
    `v.blk.0.${name}`,
    [WIDTH, WIDTH],
  ]),
  ["mm.mm_input_projection", [WIDTH, WIDTH]],
].map(([name, shape]) => [`${name}.weight`, shape])

export function randomModel({ canSee }) {
  const sizes = Object.entries({ ...TEXT_SIZES, ...(canSee && VISION_SIZES) })
  const fields = [
    ["general.architecture", one("text", "gemma3")],
    ...sizes.map(([name, value]) => [`gemma3.${name}`, one("uint", value)]),
    ["gemma3.vision.attention.layer_norm_epsilon", one("float", 1e-6)],
    ["tokenizer.ggml.model", one("text", "llama")],
    [
      "tokenizer.ggml.tokens",
      list(
        "text",
        TOKENS.map(([token]) => token),
      ),
    ],
    [
      "tokenizer.ggml.token_type",
      list(
        "int",
        TOKENS.map(([, type]) => type),
      ),
    ],
    [
      "tokenizer.ggml.scores",
      list(
        "float",
        TOKENS.map(() => 0),
      ),
    ],
    ["tokenizer.ggml.eos_token_id", one("uint", 1)],
    ["tokenizer.ggml.bos_token_id", one("uint", 2)],
  ]
  const tensors = [...TEXT_TENSORS, ...(canSee ? VISION_TENSORS : [])]
  const head = [Buffer.from("GGUF"), ENCODE.uint(3), size(tensors.length), size(fields.length)]
  for (const [name, value] of fields) head.push(ENCODE.text(name), ...value)

  let [seed, offset] = [1, 0]
  const weight = () => {
    seed = (seed * 48_271) % 2_147_483_647
    return seed / 2_147_483_647 - 0.5
  }
  const weights = tensors.map(([name, shape]) => {
    const data = padded(bytesOf(new Float32Array(shape.reduce((a, b) => a * b)).map(weight)))
    head.push(ENCODE.text(name), ENCODE.uint(shape.length), ...shape.map(size), ENCODE.uint(0), size(offset))
    offset += data.length
    return data
  })
  return Buffer.concat([padded(Buffer.concat(head)), ...weights])
}
