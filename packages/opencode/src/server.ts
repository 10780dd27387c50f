export default { id: "lull", server: async () => ({}) }
