export default { id: "lull", tui: async () => {} }
