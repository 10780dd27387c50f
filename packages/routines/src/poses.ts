/** What a figure shows for each pose. Where a pose has sides, this is the left one, and the right is its mirror. */
export const POSE_MOVEMENTS = {
  stand: "Stands still, arms hanging.",
  breathe: "One hand on the belly; the chest widens and narrows at the step's pace.",
  "neck-tilt": "The head leans toward the left shoulder, and stays.",
  "neck-turn": "The head turns to look over the left shoulder, and stays.",
  "shoulder-roll": "Both shoulders circle up, back and down.",
  shrug: "Both shoulders rise toward the ears and drop.",
  "arm-across": "The straight left arm lies across the chest, held by the right hand.",
  "wrist-stretch": "The left arm points forward, fingers up; the right hand draws them back.",
  "wrist-circles": "Forearms raised, both fists circle at the wrist.",
  "chest-open": "Both arms open from in front of the chest until they are wide apart.",
  "reach-up": "Both arms rise until they point straight up, and come down.",
  "seated-twist": "Seated, the upper body turns to the left, with the right hand on the left knee.",
  "seated-arch": "Seated with hands on knees, the back rounds and then arches.",
  "ankle-on-knee": "Seated, the left ankle rests on the right knee and the body leans forward.",
  "seated-leg-lift": "Seated, the left leg straightens until it is level, and comes down.",
  "hip-circles": "Standing with hands on hips, the hips circle.",
  lunge: "The left leg is straight behind, the right knee bent in front, the body upright.",
  "side-bend": "Standing, the right arm arcs overhead and the body leans to the left.",
  "forward-bend": "Standing, the body bends at the hips and the arms hang toward the floor.",
  "all-fours": "On hands and knees, the back rounds and then dips.",
  "kneel-reach": "Kneeling, hips on heels, chest low, arms long on the floor.",
  "jumping-jack": "The feet jump apart as the arms swing overhead, and back.",
  "high-knees": "Runs on the spot, each knee rising to hip height.",
  march: "Walks on the spot with low steps and swinging arms.",
  squat: "The knees bend and the hips go back as the arms reach forward; then stands up.",
  "calf-raise": "Standing, the heels rise and come down.",
  "wall-push-up": "Leaning with both hands on a wall, the elbows bend and straighten.",
  plank: "A straight body rests on forearms and toes.",
} as const

export type Pose = keyof typeof POSE_MOVEMENTS

const isPose = (name: string): name is Pose => Object.hasOwn(POSE_MOVEMENTS, name)

export const POSES: readonly Pose[] = Object.keys(POSE_MOVEMENTS).filter(isPose)
