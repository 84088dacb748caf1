// Starts npm's discord-tictactoe at its strongest level, for the load benchmark.
import { once } from 'node:events';
import TicTacToe from 'discord-tictactoe';
import { Client, GatewayIntentBits } from 'discord.js';

const origin = new URL(process.env.DISCORD_API_URL ?? 'about:blank');
if (origin.hostname !== '127.0.0.1') {
  throw new Error('this launcher runs only against a stand-in on 127.0.0.1');
}

const bot = new Client({
  intents: GatewayIntentBits.Guilds | GatewayIntentBits.GuildMessages,
  // The stand-in has no global limit, so the peer is not held to one.
  rest: { api: new URL('/api', origin).href, globalRequestsPerSecond: Infinity },
});
await Promise.all([once(bot, 'clientReady'), bot.login(process.env.DISCORD_TOKEN)]);

const name = 'tictactoe';
new TicTacToe({
  command: name,
  aiDifficulty: 'Unbeatable',
  gameExpireTime: 840,
  gameBoardDisableButtons: true,
  simultaneousGames: true,
}).attach(bot);
await bot.application.commands.set([{ name, description: 'Play' }]);
